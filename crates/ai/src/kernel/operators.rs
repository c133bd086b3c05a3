//! A macro that gives a SIMD vector type the operators of `u64`, applied to each 64-bit lane.

/// Implements bitwise operators, shifts and `!` for `$vector`, a tuple struct around a SIMD
/// register.
///
/// Each operator is given as its trait, the trait's method and the intrinsic that does the work.
/// The operators between two vectors come first, and the shifts follow a semicolon:
///
/// ```text
/// lane_operators!(Vector: BitXor bitxor _mm256_xor_si256; Shl shl _mm256_sllv_epi64);
/// ```
///
/// The type must have `^`, and a method `splat(self, u64)` that copies a word to every lane. It must
/// be impossible to create a value of it on a processor that lacks the intrinsics.
macro_rules! lane_operators {
    (
        $vector:ident:
        $($name:ident $method:ident $intrinsic:ident),+;
        $($shift:ident $shift_method:ident $shift_intrinsic:ident),+
    ) => {
        $(impl std::ops::$name for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a vector exists only on a processor that has its instructions.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })+

        $(impl std::ops::$shift<u32> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                // SAFETY: a vector exists only on a processor that has its instructions.
                Self(unsafe { $shift_intrinsic(self.0, self.splat(bits.into()).0) })
            }
        })+

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.splat(u64::MAX)
            }
        }
    };
}

pub(crate) use lane_operators;
