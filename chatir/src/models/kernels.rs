//! The element-wise steps of a transformer, in place and vectorised.
//!
//! candle's own call the C library once for each element, and allocate their result.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

use candle_core::{CpuStorage, InplaceOp1, Layout, Result, Tensor, bail};
use multiversion::multiversion;

/// The `f32` lanes of the widest vector.
const LANES: usize = 16;

/// Applies `step` to each row of a tensor whose storage nothing else shares.
pub fn map_rows(tensor: Tensor, step: impl Fn(&mut [f32])) -> Result<Tensor> {
    struct EachRow<F>(F);

    impl<F: Fn(&mut [f32])> InplaceOp1 for EachRow<F> {
        fn name(&self) -> &'static str {
            "each-row"
        }

        fn cpu_fwd(&self, storage: &mut CpuStorage, layout: &Layout) -> Result<()> {
            let (CpuStorage::F32(values), Some((start, end)), Some(&width)) =
                (storage, layout.contiguous_offsets(), layout.dims().last())
            else {
                bail!("rows must be contiguous f32")
            };
            values[start..end].chunks_exact_mut(width).for_each(&self.0);
            Ok(())
        }
    }

    tensor.inplace_op1(&EachRow(step))?;
    Ok(tensor)
}

/// GELU by its tanh approximation, written as the equal `x * sigmoid(2u)`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
pub fn gelu_tanh(row: &mut [f32]) {
    const TWICE_ROOT_OF_2_OVER_PI: f32 = 1.595_769;
    for x in row {
        *x /= 1.0 + exp(-TWICE_ROOT_OF_2_OVER_PI * (*x + 0.044_715 * *x * *x * *x));
    }
}

/// GELU by the error function, as formula 7.1.26 of Abramowitz and Stegun approximates it.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
pub fn gelu_erf(row: &mut [f32]) {
    const SERIES: [f32; 5] = [1.061_405_4, -1.453_152, 1.421_413_8, -0.284_496_72, 0.254_829_6];
    for x in row {
        let z = x.abs() * FRAC_1_SQRT_2;
        let t = 1.0 / (1.0 + 0.327_591_1 * z);
        let erf = 1.0 - t * polynomial(SERIES, t) * exp(-z * z);
        *x *= 0.5 * (1.0 + erf.copysign(*x));
    }
}

/// The softmax of `scale * row`, for a positive `scale`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
pub fn softmax(row: &mut [f32], scale: f32) {
    let largest = reduce(row, f32::NEG_INFINITY, |a, b| if a > b { a } else { b });
    for x in row.iter_mut() {
        *x = exp((*x - largest) * scale);
    }
    let share = 1.0 / reduce(row, 0.0, |a, b| a + b);
    for x in row {
        *x *= share;
    }
}

/// Keeps a total for each lane, because the compiler may not reorder a sum of floats itself.
#[inline(always)]
fn reduce(row: &[f32], identity: f32, combine: impl Fn(f32, f32) -> f32) -> f32 {
    let (blocks, tail) = row.as_chunks::<LANES>();
    let mut totals = [identity; LANES];
    for block in blocks {
        for (total, &x) in totals.iter_mut().zip(block) {
            *total = combine(*total, x);
        }
    }
    totals.iter().chain(tail).copied().fold(identity, combine)
}

/// `e^x` as `2^n * e^r` with a small `r`. It has no branch, and saturates short of the
/// subnormal numbers, which are slow.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Adding this rounds to an integer, and leaves that integer in the lowest bits.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    const TAYLOR: [f32; 7] = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let x = x.clamp(-50.0, 50.0);
    let rounded = x * LOG2_E + ROUNDER;
    let power_of_two = f32::from_bits((rounded.to_bits() << 23).wrapping_add(1.0_f32.to_bits()));
    power_of_two * polynomial(TAYLOR, x - (rounded - ROUNDER) * LN_2)
}

/// The coefficients run from the highest power down.
#[inline(always)]
fn polynomial<const N: usize>(coefficients: [f32; N], x: f32) -> f32 {
    coefficients[1..].iter().fold(coefficients[0], |sum, coefficient| sum * x + coefficient)
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    /// Compares on rows that are not whole blocks, with values well past where `exp` saturates.
    fn assert_agrees(ours: impl Fn(&mut [f32]), candles: impl Fn(&Tensor) -> Result<Tensor>) {
        let compare = || -> Result<f32> {
            let values = (0..40 * 37).map(|i| (i as f32).sin() * (i as f32 / 250.0).exp());
            let rows = Tensor::from_iter(values, &Device::Cpu)?.reshape((40, 37))?;
            let expected = candles(&rows)?;
            let error = (map_rows(rows, ours)? - &expected)? / (expected.abs()? + 1.0)?;
            error?.sqr()?.sum_all()?.sqrt()?.to_scalar()
        };
        let error = compare().unwrap();
        assert!(error < 1e-5, "off by {error}");
    }

    #[test]
    fn the_kernels_agree_with_candles() {
        assert_agrees(gelu_tanh, Tensor::gelu);
        assert_agrees(gelu_erf, Tensor::gelu_erf);
        assert_agrees(|row| softmax(row, 0.5), |x| candle_nn::ops::softmax_last_dim(&(x * 0.5)?));
    }
}
