//! Which board a text is about: what it states, what the flags ask for, or the usual one.

use core_board::Variant;

/// The columns and the rows.
pub type Size = (u32, u32);

/// Parts of a variant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stated {
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub connect: Option<u32>,
}

impl Stated {
    pub fn new(size: Option<Size>, connect: Option<u32>) -> Self {
        Self { width: size.map(|size| size.0), height: size.map(|size| size.1), connect }
    }

    /// `usual`, changed as stated.
    pub fn over(self, usual: Variant) -> Result<Variant, String> {
        let width = self.width.unwrap_or(usual.width());
        let height = self.height.unwrap_or(usual.height());
        Variant::new(width, height, self.connect.unwrap_or(usual.connect()))
            .map_err(|error| error.to_string())
    }
}

/// The variant that a text is read in, and the flags that forbid it to state another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub variant: Variant,
    pub flags: Stated,
}

impl Expected {
    /// The variant of a text that has `stated` this much.
    pub fn resolve(self, stated: Stated) -> Result<Variant, String> {
        let (found, Self { variant, flags }) = (stated.over(self.variant)?, self);
        if flags.width.is_some() && size(found) != size(variant) {
            Err(format!("the board is {}, but --size is {}", size(found), size(variant)))
        } else if flags.connect.is_some() && found.connect() != variant.connect() {
            Err(format!(
                "the board is for {} in a row, but --connect is {}",
                found.connect(),
                variant.connect()
            ))
        } else {
            Ok(found)
        }
    }
}

/// The value of `--size` for `variant`.
pub fn size(variant: Variant) -> String {
    format!("{}x{}", variant.width(), variant.height())
}

/// The size in a text such as `8x7`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    // A variant may name its line too, which a size must not.
    let variant: Variant = format!("{text} connect {}", Variant::LINES.start())
        .parse()
        .map_err(|error| format!("{error}"))?;
    Ok((variant.width(), variant.height()))
}

/// The length of a winning line in `text`.
pub fn parse_connect(text: &str) -> Result<u32, String> {
    let (least, most) = Variant::LINES.into_inner();
    let connect = text.trim().parse().ok().filter(|connect| Variant::LINES.contains(connect));
    connect.ok_or(format!("a winning line has {least} to {most} discs"))
}
