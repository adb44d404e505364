//! The one place where bytes become text. A byte order mark decides, and the rest is UTF-8.
//!
//! A byte that does not decode becomes U+FFFD, and every line ending becomes LF.

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    Decoder::default().decode(bytes, true)
}

/// Decodes a file one piece at a time, so that it never has to fit in memory.
pub struct Decoder {
    inner: encoding_rs::Decoder,
    /// Whether the last piece ended with CR, so that this one may start with the LF of that CRLF.
    is_after_return: bool,
}

impl Default for Decoder {
    fn default() -> Decoder {
        Decoder { inner: encoding_rs::UTF_8.new_decoder(), is_after_return: false }
    }
}

impl Decoder {
    /// The text of the next `bytes`. A character that they cut in two comes with the next piece.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let room = self.inner.max_utf8_buffer_length(bytes.len()).expect("the bytes fit in memory");
        let mut text = String::with_capacity(room);
        // With that much room, it always takes all the bytes.
        let _ = self.inner.decode_to_string(bytes, &mut text, is_last);
        if text.is_empty() {
            return text;
        }
        let was_after_return = std::mem::replace(&mut self.is_after_return, text.ends_with('\r'));
        if was_after_return && text.starts_with('\n') {
            text.remove(0);
        }
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
    }
}
