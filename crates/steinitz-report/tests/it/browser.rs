//! Asking headless Chromium about a page at a phone's width.

use std::{env, fs, process::Command};

use serde_json::Value;

/// What every page must pass, and `lit`, the boxes that are drawn under a selector.
const PROBE: &str = r#"
    const view = frame.contentWindow, page = view.document;
    const all = (selector) => [...page.querySelectorAll(selector)];
    const shown = (selector) => all(selector).filter((node) => node.getBoundingClientRect().width);
    const lightness = (color) => color.match(/\d+/g).slice(0, 3).reduce((a, b) => a + +b, 0) / 765;
    const style = view.getComputedStyle(page.body);
    const facts = {
        overflow: page.documentElement.scrollWidth > page.documentElement.clientWidth,
        paper: lightness(style.backgroundColor),
        ink: lightness(style.color),
        leaks: all('#leak, [src], [href]').length,
    };
"#;

/// Shows `page` in a frame 360 pixels wide, light and dark, checks what all pages must pass, and
/// gives the value of `script`, the body of a function.
pub(crate) fn ask(page: &str, script: &str) -> Value {
    let [light, dark] = [1, 0].map(|scheme| visit(page, script, scheme));
    for (facts, is_dark) in [(&light, false), (&dark, true)] {
        let [paper, ink] =
            ["paper", "ink"].map(|key| facts[key].as_f64().expect("no script failed"));
        assert!((paper - ink).abs() > 0.7 && (ink > paper) == is_dark, "{facts}");
        assert!(facts["overflow"] == false && facts["leaks"] == 0, "{facts}");
    }
    assert_eq!(light["answer"], dark["answer"]);
    light["answer"].clone()
}

/// Text as a JavaScript string that can stand inside a script element.
pub(crate) fn literal(text: &str) -> String {
    Value::from(text).to_string().replace('<', "\\u003c")
}

fn visit(page: &str, script: &str, scheme: u8) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let host = folder.path().join("host.html");
    let page = literal(page);
    let text = format!(
        "<!doctype html><meta charset=utf-8><body><script>
        const frame = document.createElement('iframe');
        Object.assign(frame, {{ width: 360, height: 700, srcdoc: {page} }});
        frame.onload = () => {{
            {PROBE}
            facts.answer = (() => {{ {script} }})();
            const bytes = new TextEncoder().encode(JSON.stringify(facts));
            document.documentElement.innerHTML = `[${{bytes}}]`;
        }};
        document.body.append(frame);
        </script>"
    );
    fs::write(&host, text).unwrap();

    let mut chromium = Command::new(env::var("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--dump-dom",
    ]);
    chromium.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    chromium.arg(format!("--blink-settings=preferredColorScheme={scheme}"));
    // Chromium's sandbox refuses to run as root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(&host).unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    let output = chromium.arg(format!("file://{}", host.display())).output().unwrap();
    let dom = String::from_utf8(output.stdout).unwrap();
    let list = dom.split_once("<body>[").and_then(|(_, rest)| rest.split_once(']'));
    let (list, _) = list.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let bytes: Vec<u8> = list.split(',').map(|byte| byte.parse().unwrap()).collect();
    serde_json::from_slice(&bytes).unwrap()
}
