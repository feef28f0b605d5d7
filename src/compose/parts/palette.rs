//! The drawings' own colours, which the pages share.

use crate::base::colour::Rgb;

pub const RED: Rgb = Rgb::hex(0xd7352f);
pub const SUN: Rgb = Rgb::hex(0xffc845);
pub const TEAL: Rgb = Rgb::hex(0x1f8a9e);
pub const CREAM: Rgb = Rgb::hex(0xfff6e3);
