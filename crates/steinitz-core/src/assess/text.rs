//! Filling in a sentence's words.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{Color, Scene, order::sorted_by};

/// What a sentence's blanks stand for.
pub(super) struct Blanks {
    pub(super) side: Color,
    pub(super) men: u128,
    pub(super) shown: u128,
    pub(super) count: u32,
}

#[inline]
pub(crate) fn squares(mut set: u128) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        square
    })
}

#[inline]
pub(super) fn fill(template: &str, scene: &Scene, blanks: &Blanks) -> String {
    let &Blanks { side, men, shown, count } = blanks;
    let words: [(&str, &dyn Fn() -> String); 8] = [
        ("$us", &|| scene.sides[side.index()].into()),
        ("$them", &|| scene.sides[(!side).index()].into()),
        ("$man", &|| name_men(scene, men, true)),
        ("$others", &|| name_men(scene, shown, false)),
        ("$file", &|| squares(men).take(1).map(|square| scene.file_name(square)).collect()),
        ("$squares", &|| name_squares(scene, shown)),
        ("$count", &|| number(count)),
        ("(s)", &|| if count == 1 { "" } else { "s" }.into()),
    ];
    let (mut text, mut rest) = (String::new(), template);
    while let Some(start) = rest.find(['$', '(']) {
        text.push_str(&rest[..start]);
        let blank = words.iter().find(|(blank, _)| rest[start..].starts_with(blank));
        text.push_str(&blank.map_or_else(|| rest[start..=start].into(), |(_, word)| word()));
        rest = &rest[start + blank.map_or(1, |(blank, _)| blank.len())..];
    }
    text.push_str(rest);
    if template.starts_with('$') && !template.starts_with("$squares") {
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    }
    text
}

/// By file, as players list them.
#[inline]
fn name_squares(scene: &Scene, set: u128) -> String {
    let by_file = |&a: &u8, &b: &u8| scene.file_name(a).cmp(&scene.file_name(b));
    let set = sorted_by(squares(set).collect(), by_file);
    join(set.into_iter().map(|square| scene.square_name(square)))
}

/// Men of one side and kind are named together. An empty square goes by its name.
#[inline]
fn name_men(scene: &Scene, mut set: u128, with_owner: bool) -> String {
    let (mut groups, mut last_owner) = (Vec::new(), None);
    while let Some(first) = squares(set).next() {
        let man = scene.man_on(first);
        let alike = squares(set).filter(|&square| scene.man_on(square) == man);
        let alike = alike.fold(0u128, |all, square| all | 1 << square);
        let (plural, places) =
            (if alike == 1 << first { "" } else { "s" }, name_squares(scene, alike));
        groups.push(match man {
            None => places,
            Some((_, name)) if !with_owner => format!("the {name}{plural} on {places}"),
            Some((owner, name)) if last_owner == Some(owner) => {
                format!("{name}{plural} on {places}")
            }
            Some((owner, name)) => {
                last_owner = Some(owner);
                format!("{}'s {name}{plural} on {places}", scene.sides[owner.index()])
            }
        });
        set &= !alike;
    }
    join(groups)
}

#[inline]
fn number(count: u32) -> String {
    const NUMBERS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    NUMBERS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.into())
}

pub(super) fn counted<'a>(things: impl IntoIterator<Item = (i32, &'a str)>) -> String {
    join(things.into_iter().filter_map(|(count, name)| match count {
        ..=0 => None,
        1 if name.starts_with(['a', 'e', 'i', 'o', 'u']) => Some(format!("an {name}")),
        1 => Some(format!("a {name}")),
        2.. => Some(format!("{} {name}s", number(count.unsigned_abs()))),
    }))
}

fn join(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
