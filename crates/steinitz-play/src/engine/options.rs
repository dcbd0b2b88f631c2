//! The options that an engine offers, and the values that each takes.
//!
//! Engines pass over a wrong name or value in silence, so both are checked before they are sent.

/// One `option` line.
#[derive(Clone, Debug)]
pub struct Offer {
    name: String,
    kind: Kind,
    default: String,
}

#[derive(Clone, Debug)]
enum Kind {
    Check,
    /// The least and the greatest value, as far as they are given.
    Spin(Option<String>, Option<String>),
    Combo(Vec<String>),
    Button,
    /// A string, or a type that the protocol does not have.
    Text,
}

/// How the protocol writes an empty string.
const EMPTY: &str = "<empty>";

impl Offer {
    /// Reads a line, if it offers an option.
    pub fn parse(line: &str) -> Option<Self> {
        const TYPES: [&str; 5] = ["check", "spin", "combo", "button", "string"];

        let words: Vec<_> = line.split_whitespace().collect();
        let words = words.strip_prefix(&["option", "name"])?;
        // A name may have the word `type` in it.
        let known = words.windows(2).position(|two| two[0] == "type" && TYPES.contains(&two[1]));
        let (name, rest) = words.split_at(known.or(words.iter().position(|&word| word == "type"))?);
        let ([_, kind], rest) = rest.split_first_chunk()?;
        let fields = rest.chunk_by(|_, next| !["default", "min", "max", "var"].contains(next));
        let values = |key: &'static str| {
            fields.clone().filter(move |field| field[0] == key).map(|field| field[1..].join(" "))
        };
        let default = values("default").next().unwrap_or_default();
        let kind = match *kind {
            "check" => Kind::Check,
            "spin" => Kind::Spin(values("min").next(), values("max").next()),
            "combo" => {
                let mut choices: Vec<_> = values("var").collect();
                if !default.is_empty() && !choices.contains(&default) {
                    choices.insert(0, default.clone());
                }
                Kind::Combo(choices)
            }
            "button" => Kind::Button,
            _ => Kind::Text,
        };
        Some(Self { name: name.join(" "), kind, default })
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase().split(' ').eq(name.to_lowercase().split_whitespace())
    }

    pub(super) fn default(&self) -> &str {
        &self.default
    }

    /// `value` as the engine spells it.
    ///
    /// # Errors
    /// What the option takes, if that is not `value`.
    pub fn spell(&self, value: &str) -> Result<String, String> {
        let value = value.trim();
        let switch = |allowed: &str| Ok(truth(value).ok_or(allowed)?.to_string());
        match &self.kind {
            Kind::Check => switch("true or false"),
            Kind::Button if value.is_empty() => Ok(true.to_string()),
            Kind::Button => switch("no value, or true to press it"),
            Kind::Spin(min, max) => number(value, min.as_deref(), max.as_deref()),
            Kind::Combo(choices) => choice(value, choices),
            Kind::Text if value.contains(['\n', '\r']) => Err("one line of text".to_owned()),
            // An engine that writes an empty default as nothing would open a file called `<empty>`.
            Kind::Text if value.is_empty() && self.default == EMPTY => Ok(EMPTY.to_owned()),
            Kind::Text if value == EMPTY && self.default.is_empty() => Ok(String::new()),
            Kind::Text => Ok(value.to_owned()),
        }
    }

    /// The line that sets the option, or nothing for a button that is not to be pressed.
    ///
    /// # Errors
    /// If the option does not take `value`.
    pub fn command(&self, value: &str) -> Result<String, String> {
        let name = &self.name;
        let value = self
            .spell(value)
            .map_err(|allowed| format!("its option `{name}` takes {allowed}, not {value:?}"))?;
        Ok(match self.kind {
            Kind::Button if truth(&value) == Some(false) => String::new(),
            Kind::Button => format!("setoption name {name}\n"),
            _ => format!("setoption name {name} value {value}\n"),
        })
    }
}

/// The offer of this name, or else a sentence that lists those that there are.
pub(super) fn find<'a>(offers: &'a [Offer], name: &str) -> Result<&'a Offer, String> {
    offers.iter().find(|offer| offer.is_called(name)).ok_or_else(|| {
        let names: Vec<_> = offers.iter().map(|offer| offer.name.as_str()).collect();
        let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        format!("it has no option `{name}`; it has {names}")
    })
}

pub(super) fn truth(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Some(true),
        "false" | "off" | "no" | "0" => Some(false),
        _ => None,
    }
}

fn number(value: &str, min: Option<&str>, max: Option<&str>) -> Result<String, String> {
    fn within<T: std::str::FromStr + PartialOrd + ToString>(
        [value, min, max]: [Option<&str>; 3],
    ) -> Option<String> {
        let [value, min, max] = [value, min, max].map(|text| text?.parse::<T>().ok());
        let value = value?;
        (min.is_none_or(|min| min <= value) && max.is_none_or(|max| value <= max))
            .then(|| value.to_string())
    }

    // The protocol has only whole numbers, but engines that are being tuned offer fractions.
    let (what, number) = match [min, max].iter().flatten().any(|bound| bound.contains('.')) {
        true => {
            let finite = Some(value).filter(|value| value.parse().is_ok_and(f64::is_finite));
            ("a number", within::<f64>([finite, min, max]))
        }
        false => ("a whole number", within::<i128>([Some(value), min, max])),
    };
    let bound = |word, bound: Option<&str>| bound.map(|bound| format!(" {word} {bound}"));
    let range = bound("from", min).into_iter().chain(bound("to", max));
    number.ok_or_else(|| format!("{what}{}", range.collect::<String>()))
}

fn choice(value: &str, choices: &[String]) -> Result<String, String> {
    let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut alike = choices.iter().filter(|choice| choice.to_lowercase() == value.to_lowercase());
    match (alike.next(), alike.next()) {
        _ if choices.contains(&value) => Ok(value),
        (Some(only), None) => Ok(only.clone()),
        _ => Err(format!("one of {}", choices.join(", "))),
    }
}
