//! Run-time choice of the instruction set.

#[cfg(target_arch = "x86_64")]
mod operators;

use std::fmt;

#[cfg(target_arch = "x86_64")]
pub(crate) use self::operators::lane_operators;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

/// Proof that this processor runs the AVX2 kernel: only this module can make one.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

/// The same for the AVX-512 kernel.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(());

/// A code path for the solvers' inner loops. All give the same answers.
///
/// A value exists only for a path that this processor can run. The default is the fastest. It is
/// shown as `portable`, `avx2` or `avx512`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

impl Kernel {
    /// The path that runs on every processor. On WebAssembly it has the 128-bit vectors if the
    /// build enables them, since a module cannot choose at run time.
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    /// Every path that this processor can run, slowest first.
    pub fn available() -> Vec<Self> {
        std::iter::once(InstructionSet::Portable).chain(vector_sets()).map(Self).collect()
    }

    pub(crate) fn instruction_set(self) -> InstructionSet {
        self.0
    }

    /// The proof for AVX2, which the AVX-512 kernel needs too, unless this kernel is the portable one.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn avx2(self) -> Option<Avx2> {
        (self.0 != InstructionSet::Portable).then_some(Avx2(()))
    }

    /// Runs `work`, compiled for this kernel as far as it is inlined. Mark it `#[inline(always)]`.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            InstructionSet::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a kernel exists only if its instruction set was detected.
            InstructionSet::Avx2(_) => unsafe { with_avx2(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            InstructionSet::Avx512(_) => unsafe { with_avx512(work) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(crate) fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The checks here must cover each `target_feature` that a kernel module enables.
#[cfg(target_arch = "x86_64")]
fn vector_sets() -> impl Iterator<Item = InstructionSet> {
    use std::arch::is_x86_feature_detected as has;
    let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
    let avx512 = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
    slowest_first(avx2, avx512, has!("avx512vbmi2")).iter().copied()
}

/// Wide vectors slow the clock of Intel's processors before Ice Lake so much that AVX2 is faster
/// there. Of the processors with AVX-512, those are the ones without VBMI2.
#[cfg(target_arch = "x86_64")]
fn slowest_first(avx2: bool, avx512: bool, vbmi2: bool) -> &'static [InstructionSet] {
    const AVX2: InstructionSet = InstructionSet::Avx2(Avx2(()));
    const AVX512: InstructionSet = InstructionSet::Avx512(Avx512(()));
    match (avx2, avx512, vbmi2) {
        (false, _, _) => &[],
        (true, false, _) => &[AVX2],
        (true, true, false) => &[AVX512, AVX2],
        (true, true, true) => &[AVX2, AVX512],
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn vector_sets() -> impl Iterator<Item = InstructionSet> {
    std::iter::empty()
}

impl Default for Kernel {
    fn default() -> Self {
        vector_sets().last().map_or(Self::PORTABLE, Self)
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            InstructionSet::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "avx512",
        })
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::sandy_bridge(false, false, false, None)]
    #[case::zen_3(true, false, false, Some("avx2"))]
    #[case::skylake_server(true, true, false, Some("avx2"))]
    #[case::ice_lake(true, true, true, Some("avx512"))]
    fn the_default_is_the_fastest_for_the_processor(
        #[case] avx2: bool,
        #[case] avx512: bool,
        #[case] vbmi2: bool,
        #[case] fastest: Option<&str>,
    ) {
        let default = slowest_first(avx2, avx512, vbmi2).last().map(|&set| Kernel(set).to_string());
        assert_eq!(default.as_deref(), fastest);
    }
}
