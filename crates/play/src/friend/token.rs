//! Turns the text of a link into letters and digits, and back.
//!
//! A token is the game's number, and then the text with its hash, both scrambled with random bytes
//! that the number seeds. The hash shows any damage on the way, and the scrambling keeps a code
//! from being read off the address. Neither stops a friend who reads this file.

use ai::Rng;
use data_encoding::BASE32_NOPAD;

use crate::stored::id::hash;

/// The random stream that scrambles a token. Links that have been sent depend on it.
const SCRAMBLING_STREAM: u64 = 1;

/// Returns the token for `text` in the game with the number `game`.
pub(super) fn seal(game: u64, text: &str) -> String {
    let mut body = [text.as_bytes(), &hash(text).to_le_bytes()].concat();
    scramble(game, &mut body);
    BASE32_NOPAD.encode(&[&game.to_le_bytes()[..], &body].concat()).to_ascii_lowercase()
}

/// Returns the game's number and the text in `token`, or `None` if it is damaged.
pub(super) fn unseal(token: &str) -> Option<(u64, String)> {
    let mut bytes = BASE32_NOPAD.decode(token.to_ascii_uppercase().as_bytes()).ok()?;
    let (game, body) = bytes.split_first_chunk_mut()?;
    let game = u64::from_le_bytes(*game);
    scramble(game, body);

    let (text, expected_hash) = body.split_last_chunk()?;
    let text = std::str::from_utf8(text).ok()?;
    (hash(text).to_le_bytes() == *expected_hash).then(|| (game, text.to_owned()))
}

/// Scrambles `bytes`. Doing so a second time restores them.
fn scramble(game: u64, bytes: &mut [u8]) {
    let mut rng = Rng::new(game, SCRAMBLING_STREAM);
    for byte in bytes {
        *byte ^= rng.bits() as u8;
    }
}
