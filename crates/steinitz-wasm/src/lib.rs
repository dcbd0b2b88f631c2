//! The evaluations for JavaScript. `types.d.ts` describes the values that cross over.
#![cfg(target_family = "wasm")]

mod engine;
mod stacks;

use serde_json::Value;
use steinitz::Position as Chess;
use steinitz_core::{Game, Perspective, Weights};
use steinitz_janggi::Position as Janggi;
use wasm_bindgen::prelude::*;

use crate::engine::{AnyEngine, Engine};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A stack of terms with its weights, for one game under one rule set.
///
/// A position is a FEN as people paste it, which may be `startpos` and may have `moves` after it.
/// Bad input throws an `Error` that names the cause. Scores are static: mate, stalemate and
/// repetition are a search's job.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Evaluator(Box<dyn AnyEngine>);

#[wasm_bindgen]
impl Evaluator {
    /// By default, the strongest stack for chess.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Self, JsError> {
        let [game, stack, rules, weights] = read_options(&options)?;
        let weights = weights.map(|text| Weights::from_toml(&text)).transpose()?;
        let weights = weights.as_ref();
        let game = game.as_deref().or(weights.map(Weights::game)).unwrap_or("chess");
        let stack = stack.as_deref().or(weights.map(Weights::stack)).unwrap_or("standard");
        let rules = rules.as_deref();
        let engine = match game {
            Chess::NAME => Engine::<Chess>::boxed(stack, rules, weights),
            Janggi::NAME => Engine::<Janggi>::boxed(stack, rules, weights),
            _ => Err(format!("there is no game `{game}`; choose chess or janggi")),
        };
        engine.map(Self).map_err(bad)
    }

    /// The game, the stack and the rules, and what the weight file lacked.
    #[wasm_bindgen(getter, unchecked_return_type = "Info")]
    pub fn info(&self) -> Result<JsValue, JsValue> {
        object(Ok(self.0.info()))
    }

    /// The score in centipawns, by default for the side to move.
    pub fn evaluate(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] fen: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Perspective")] perspective: JsValue,
    ) -> Result<i32, JsError> {
        let view = match optional("the perspective", &perspective)?.as_deref() {
            None | Some("side") => Perspective::SideToMove,
            Some("white" | "cho") => Perspective::White,
            Some("black" | "han") => Perspective::Black,
            Some(name) => {
                return Err(bad(format!(
                    "the perspective is side, white or black, and not `{name}`"
                )));
            }
        };
        self.0.evaluate(&text("the FEN", &fen)?, view).map_err(bad)
    }

    /// The score for White, term by term.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] fen: JsValue,
    ) -> Result<JsValue, JsValue> {
        object(self.0.explain(&text("the FEN", &fen)?))
    }

    /// The score for White, by themes and in words.
    #[wasm_bindgen(unchecked_return_type = "Assessment")]
    pub fn assess(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] fen: JsValue,
    ) -> Result<JsValue, JsValue> {
        object(self.0.assess(&text("the FEN", &fen)?))
    }

    /// The position's men and legal moves, and what had to be mended in its FEN.
    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] fen: JsValue,
    ) -> Result<JsValue, JsValue> {
        object(self.0.position(&text("the FEN", &fen)?))
    }

    /// The games in a text of PGN or, for Janggi, of `.gib` records.
    #[wasm_bindgen(unchecked_return_type = "Game[]")]
    pub fn games(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] records: JsValue,
    ) -> Result<JsValue, JsValue> {
        let records = js_sys::JsString::from(text("the games", &records)?).normalize("NFC");
        object(self.0.games(&String::from(records)))
    }

    /// The empty board and each man, as SVG.
    #[wasm_bindgen(unchecked_return_type = "Drawings")]
    pub fn drawings(&self) -> Result<JsValue, JsValue> {
        object(Ok(self.0.drawings()))
    }
}

const OPTIONS: [&str; 4] = ["game", "stack", "rules", "weights"];

fn read_options(options: &JsValue) -> Result<[Option<String>; 4], JsError> {
    let mut values = [const { None }; 4];
    if options.is_undefined() {
        return Ok(values);
    }
    let object = js_sys::Object::try_from(options);
    let object =
        object.ok_or_else(|| bad(r#"the options are an object, as { game: "janggi" }"#))?;
    for entry in js_sys::Object::entries(object) {
        let entry = js_sys::Array::from(&entry);
        let name = text("a name", &entry.get(0))?;
        let place = OPTIONS.iter().position(|&known| known == name);
        let unknown =
            || bad(format!("there is no option `{name}`; there are {}", OPTIONS.join(", ")));
        values[place.ok_or_else(unknown)?] = optional(&format!("`{name}`"), &entry.get(1))?;
    }
    Ok(values)
}

/// JavaScript may pass anything, and the generated code would not check.
fn text(what: &str, value: &JsValue) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| bad(format!("{what} must be a string")))
}

fn optional(what: &str, value: &JsValue) -> Result<Option<String>, JsError> {
    (!value.is_undefined()).then(|| text(what, value)).transpose()
}

fn bad(cause: impl AsRef<str>) -> JsError {
    JsError::new(cause.as_ref())
}

fn object(value: Result<Value, String>) -> Result<JsValue, JsValue> {
    js_sys::JSON::parse(&value.map_err(bad)?.to_string())
}
