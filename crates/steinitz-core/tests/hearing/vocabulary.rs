//! Which words need no definition.

/// Everyday English, the rules of the games, and what every page defines. Any other word of a
/// sentence must be in its assessment's glossary.
const PLAIN: &str = "\
    a advisor against ahead all an and are at attack attacked attacks be become been behind \
    being between bishop board both by can cannon cannot castle check corner does draw each \
    elephant empty enemy enough faces far fewer first for form four fourth from front gone has have \
    horse in is it its keeps kept king knight left little lone longer man mate may men more most move \
    moved moving neither no none not nothing of offer on one only or other own pawn piece protected \
    protects queen reached right rook s second seventh shares side square stand stands stop taken than \
    that the their three to too two unprotected up way which win with within would";

/// The words of a pattern that are neither plain nor among those defined.
pub(super) fn undefined(pattern: &str, defined: &[&str]) -> Vec<String> {
    let text: String = pattern.split('{').map(|part| part.rsplit('}').next().unwrap()).collect();
    let text = text.to_lowercase();
    let said = words(&text);
    let is = |word: &str, entry: &str| word == entry || word.strip_suffix('s') == Some(entry);
    let mut known: Vec<bool> =
        said.iter().map(|word| PLAIN.split(' ').any(|plain| is(word, plain))).collect();
    for entry in defined.iter().map(|entry| words(entry)) {
        for (start, run) in said.windows(entry.len()).enumerate() {
            if run.iter().zip(&entry).all(|(word, entry)| is(word, entry)) {
                known[start..][..entry.len()].fill(true);
            }
        }
    }
    said.into_iter().zip(known).filter(|(_, known)| !known).map(|(word, _)| word.into()).collect()
}

fn words(text: &str) -> Vec<&str> {
    let parts = text.split(|letter: char| !letter.is_alphabetic() && letter != '-');
    parts.map(|word| word.trim_matches('-')).filter(|word| !word.is_empty()).collect()
}
