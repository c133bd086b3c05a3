//! Random Link 4 positions.

use ai::link4::{Sample, SampleError};
use core_board::VariantGame;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::background::{CallingThread, ProgressCallback, WorkCounter, run_in_background};
use crate::errors::value_error;
use crate::game::{Shape, cell_marks};

/// Which positions to draw. It is read from a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct SampleRequest {
    count: usize,
    shape: Shape,
    /// The fewest and the most discs of a position. Without them, the board's usual range is used.
    discs: Option<(u32, u32)>,
    seed: u64,
}

impl SampleRequest {
    /// The games that lead to the positions. If too few different ones turn up, the last item is an
    /// error.
    pub fn games(self) -> PyResult<impl Iterator<Item = Result<VariantGame, SampleError>>> {
        let variant = self.shape.variant()?;
        let discs = match self.discs {
            Some((fewest, most)) => fewest..=most,
            None => Sample::usual_discs(variant),
        };
        let sample = Sample::new(variant, discs, self.seed).map_err(value_error)?;
        sample.exactly(self.count).map_err(value_error)
    }
}

/// The cells of all sampled boards in one flat array.
#[pyfunction]
pub fn sample(
    py: Python<'_>,
    request: SampleRequest,
    progress: ProgressCallback,
) -> PyResult<Bound<'_, PyArray1<i8>>> {
    let games = request.games()?;
    let drawn = WorkCounter::default();
    let work = |calling_thread: &CallingThread| -> Result<Vec<i8>, SampleError> {
        let mut cells = Vec::new();
        for game in games.take_while(|_| !calling_thread.stop.is_raised()) {
            drawn.add_one();
            cells.extend(cell_marks(game?.position()));
        }
        Ok(cells)
    };

    let cells = run_in_background(py, &progress, || drawn.get(), work)?.map_err(value_error)?;
    Ok(cells.into_pyarray(py))
}
