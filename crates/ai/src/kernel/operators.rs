//! Operators for the kernels' vector types.

/// Implements the operators on words of 64 bits for `$vector`, from the named intrinsics and its
/// `fill`.
macro_rules! lane_operators {
    ($vector:ident: $($name:ident $method:ident $intrinsic:ident),+; $($shift:ident $shift_method:ident $shift_intrinsic:ident),+) => {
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
                Self(unsafe { $shift_intrinsic(self.0, self.fill(bits.into()).0) })
            }
        })+

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.fill(u64::MAX)
            }
        }
    };
}

pub(crate) use lane_operators;
