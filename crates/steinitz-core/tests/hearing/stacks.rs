//! The stacks whose sentences are heard.

use fastrand::Rng;
use steinitz_core::{Game, Model, Reads, Stack, Steps, Terms};

pub(crate) type Speaker<G> = Box<dyn Model<G>>;

/// A stack whole, and then each of its terms alone, since a theme keeps only three reasons. Each
/// comes with its own weights, its starting ones and two shaken sets. Winning chances are told
/// only where they are large, which takes the wilder set.
pub(crate) fn voices<G, D, T, S>(mut stack: Stack<D, T, S>) -> Vec<Speaker<G>>
where
    G: Game,
    D: Reads<G> + Reads<G::Packed>,
    T: Terms<D::Facts>,
    S: Steps<D::Facts>,
{
    // Copies are many, and an assessment needs no cache.
    for cache in stack.caches() {
        stack.set_cache_size(cache.name, 0).unwrap();
    }
    let names = stack.layout().fields().iter().filter_map(|field| field.name().split('.').next());
    // The material stays, since winning chances are a share of a lead.
    let mut terms: Vec<String> =
        names.filter(|&name| name != "material").map(String::from).collect();
    terms.dedup();
    let alone = terms.iter().map(|term| {
        let others = terms.iter().filter(|&other| other != term);
        others.fold(stack.clone(), |stack, other| stack.without(other).unwrap())
    });
    let mut rng = Rng::with_seed(1886);
    let mut all: Vec<Speaker<G>> = Vec::new();
    for own in [stack.clone()].into_iter().chain(alone) {
        let [shaken, wild] = [25, 300].map(|most| {
            // From the starting values, so that a new tune does not change what is heard.
            let mut values = own.layout().starting_values();
            for field in own.layout().fields() {
                for value in values[field.indices()].as_flattened_mut() {
                    let moved = *value + field.stride() * rng.i32(-most..=most);
                    *value = moved.clamp(*field.range().start(), *field.range().end());
                }
            }
            values
        });
        for values in [own.values(), own.layout().starting_values(), shaken, wild] {
            let mut stack = own.clone();
            stack.set_weights(&own.layout().weights(&values)).unwrap();
            all.push(Box::new(stack));
        }
    }
    all
}
