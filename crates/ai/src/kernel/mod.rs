//! Chooses at run time which SIMD instructions the solvers use.
//!
//! One binary must run on every processor, so the inner loops are compiled once for each
//! instruction set, and a [`Kernel`] says which copy to call. Running an instruction that the
//! processor lacks is undefined behaviour. The types `Avx2` and `Avx512` guard against that: they
//! are tokens that only this module can create, and it does so only after it has detected the
//! instructions. Vector code asks for a token, and so can have a safe interface.

#[cfg(target_arch = "x86_64")]
mod operators;

use std::fmt;

#[cfg(target_arch = "x86_64")]
pub(crate) use self::operators::lane_operators;

/// The instructions that a [`Kernel`] uses, with the token that permits them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

/// A token that proves that this processor has every instruction of the AVX2 kernel.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

/// A token that proves that this processor has every instruction of the AVX-512 kernel.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(());

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    /// Returns the token for AVX2, whose instructions this kernel includes.
    pub(crate) fn avx2(self) -> Avx2 {
        Avx2(())
    }
}

/// A version of the solvers' inner loops, compiled for one instruction set. All kernels give the
/// same answers.
///
/// A value exists only for a kernel that this processor can run, and the default is the fastest of
/// those. A kernel is shown as `portable`, `avx2` or `avx512`.
///
/// ```
/// use ai::Kernel;
///
/// let kernels = Kernel::available();
/// assert_eq!(kernels.first(), Some(&Kernel::PORTABLE));
/// assert_eq!(kernels.last(), Some(&Kernel::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

impl Kernel {
    /// The kernel that runs on every processor. On WebAssembly it uses 128-bit vectors if the
    /// build enables them, since a module cannot choose at run time.
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    /// Returns every kernel that this processor can run, slowest first.
    pub fn available() -> Vec<Self> {
        let mut kernels = vec![Self::PORTABLE];
        kernels.extend(detect_simd_sets().iter().copied().map(Self));
        kernels
    }

    pub(crate) fn instruction_set(self) -> InstructionSet {
        self.0
    }

    /// Returns the AVX2 token, unless this is the portable kernel. The AVX-512 kernel has the token
    /// too, because its instructions include those of AVX2.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn avx2_token(self) -> Option<Avx2> {
        (self.0 != InstructionSet::Portable).then_some(Avx2(()))
    }

    /// Runs `work` in a function that is compiled for this kernel's instructions. Only code that is
    /// inlined there can use them, so mark the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            InstructionSet::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a kernel exists only if its instruction set was detected.
            InstructionSet::Avx2(_) => unsafe { with_avx2(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a kernel exists only if its instruction set was detected.
            InstructionSet::Avx512(_) => unsafe { with_avx512(work) },
        }
    }
}

/// Runs `work`, whose inlined code may use the instructions of the AVX2 kernel.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(crate) fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Runs `work`, whose inlined code may use the instructions of the AVX-512 kernel.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Returns the SIMD instruction sets that this processor has, slowest first.
///
/// The checks here must cover every `target_feature` that the code of a kernel enables.
#[cfg(target_arch = "x86_64")]
fn detect_simd_sets() -> &'static [InstructionSet] {
    use std::arch::is_x86_feature_detected as has;
    const SETS: [InstructionSet; 2] =
        [InstructionSet::Avx2(Avx2(())), InstructionSet::Avx512(Avx512(()))];

    let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
    // Intel's processors before Ice Lake lack VBMI2. They lose nothing, since 512-bit vectors slow
    // their clock so much that AVX2 is faster there.
    let avx512 = has!("avx512f") && has!("avx512bw") && has!("avx512vl") && has!("avx512vbmi2");
    match (avx2, avx512) {
        (false, _) => &[],
        (true, false) => &SETS[..1],
        (true, true) => &SETS,
    }
}

/// Other architectures have only the portable kernel.
#[cfg(not(target_arch = "x86_64"))]
fn detect_simd_sets() -> &'static [InstructionSet] {
    &[]
}

impl Default for Kernel {
    fn default() -> Self {
        match detect_simd_sets().last() {
            Some(&fastest) => Self(fastest),
            None => Self::PORTABLE,
        }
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
