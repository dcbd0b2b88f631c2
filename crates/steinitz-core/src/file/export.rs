//! Weights as source code.

use alloc::{format, string::String, vec::Vec};

use super::write::{cells, nested};
use crate::Weights;

impl Weights {
    /// Rust source for a `static WEIGHTS` that a stack's `set_weights` takes. `library` is the path
    /// under which that code will find this type, such as `steinitz`.
    #[inline]
    pub fn to_rust(&self, library: &str) -> String {
        let (game, stack) = (self.game(), self.stack());
        let mut text = format!(
            "/// Weights for the {} stack `{}`, as `steinitz export` writes them: each field's\n\
             /// name, shape, middlegame values and endgame values.\n\
             #[rustfmt::skip]\n\
             pub static WEIGHTS: {library}::Weights = \
             {library}::Weights::compiled({game:?}, {stack:?}, &[\n",
            identifier(game),
            identifier(stack),
        );
        for entry in self.entries() {
            let [mg, eg] = [entry.middlegame, entry.endgame].map(rust_list);
            let head = format!("    ({:?}, &{:?},", entry.name, entry.shape);
            let gap = if head.len() + mg.len() + eg.len() < 95 { " " } else { "\n        " };
            text += &format!("{head}{gap}{mg},{gap}{eg}),\n");
        }
        match self.revisions()[..] {
            [] => text + "]);\n",
            ref revisions => format!("{text}]).at_revisions(&{revisions:?});\n"),
        }
    }

    /// A C header with one `static const int` array per field. Its last index is 0 for the
    /// middlegame and 1 for the endgame.
    #[inline]
    pub fn to_c(&self) -> String {
        let (game, stack) = (identifier(self.game()), identifier(self.stack()));
        let guard = format!("STEINITZ_{game}_{stack}_WEIGHTS_H").to_ascii_uppercase();
        let mut text = format!(
            "/* Weights for the {game} stack `{stack}`, as `steinitz export` writes them.\n   \
             The last index is 0 for the middlegame and 1 for the endgame. */\n\
             #ifndef {guard}\n#define {guard}\n\n\
             #if defined(__GNUC__)\n#define STEINITZ_TABLE __attribute__((unused)) static const int\n\
             #else\n#define STEINITZ_TABLE static const int\n#endif\n\n"
        );
        let mut names: Vec<String> = Vec::new();
        for entry in self.entries() {
            // `a.b_c` and `a_b.c` would otherwise be one name.
            let mut name = format!("steinitz_{game}_{stack}_{}", identifier(entry.name));
            while names.contains(&name) {
                name.push('_');
            }
            let pairs = entry.pairs().into_iter().map(|[mg, eg]| format!("{{{mg}, {eg}}}"));
            let values = nested(&pairs.collect::<Vec<_>>(), entry.shape, "{}", 0);
            let sizes: String = entry.shape.iter().map(|size| format!("[{size}]")).collect();
            text += &format!("STEINITZ_TABLE {name}{sizes}[2] = {values};\n");
            names.push(name);
        }
        text + "\n#undef STEINITZ_TABLE\n#endif\n"
    }
}

#[inline]
fn identifier(name: &str) -> String {
    name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect()
}

#[inline]
fn rust_list(values: &[i32]) -> String {
    let lines: Vec<String> = cells(values).chunks(16).map(|line| line.join(", ")).collect();
    format!("&[{}]", lines.join(",\n          "))
}
