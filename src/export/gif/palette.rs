//! The 255 colours of a GIF.

use rustc_hash::FxHashMap;

/// The index that leaves the previous frame showing.
pub(super) const UNCHANGED: u8 = 255;

type Pixel = [u8; 4];

/// How often each colour was seen.
#[derive(Debug, Default)]
pub(super) struct Histogram(FxHashMap<Pixel, u32>);

impl Histogram {
    pub(super) fn add(&mut self, pixels: &[Pixel]) {
        for run in pixels.chunk_by(|a, b| a == b) {
            let count = self.0.entry(run[0]).or_default();
            *count = count.saturating_add(run.len() as u32);
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Palette {
    colours: Vec<Pixel>,
    nearest: FxHashMap<Pixel, u8>,
    /// The last answer, which most pixels share with the one before.
    last: Option<(Pixel, u8)>,
}

impl Palette {
    /// Takes, one at a time, the colour that is worst served so far for how common it is.
    /// NeuQuant, which the `gif` crate offers, leaves the worst colour about twice as far off.
    pub(super) fn new(histogram: Histogram) -> Self {
        let mut candidates: Vec<(Pixel, u32)> = histogram.0.into_iter().collect();
        candidates.sort_unstable();
        let mut errors = vec![1 << 20; candidates.len()];
        let mut colours: Vec<Pixel> = Vec::new();
        while colours.len() < usize::from(UNCHANGED).min(candidates.len()) {
            let need = |&index: &usize| u64::from(errors[index]) * u64::from(candidates[index].1);
            let Some(neediest) = (0..candidates.len()).max_by_key(need) else { break };
            let chosen = candidates[neediest].0;
            for (error, &(colour, _)) in errors.iter_mut().zip(&candidates) {
                *error = distance(colour, chosen).min(*error);
            }
            colours.push(chosen);
        }
        Self { colours, nearest: FxHashMap::default(), last: None }
    }

    #[inline]
    pub(super) fn index(&mut self, pixel: Pixel) -> u8 {
        let index = match self.last {
            Some((last, index)) if last == pixel => return index,
            _ => self.look_up(pixel),
        };
        self.last = Some((pixel, index));
        index
    }

    fn look_up(&mut self, pixel: Pixel) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let best =
                (0..self.colours.len()).min_by_key(|&index| distance(self.colours[index], pixel));
            best.expect("a picture has a colour") as u8
        })
    }

    /// Red, green and blue for all 256 indices.
    pub(super) fn table(&self) -> Vec<u8> {
        let colours = self.colours.iter().flat_map(|pixel| pixel[..3].iter().copied());
        colours.chain(std::iter::repeat(0)).take(256 * 3).collect()
    }
}

/// The squared distance between two colours, weighted roughly as the eye is.
fn distance(a: Pixel, b: Pixel) -> u32 {
    let apart = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    3 * apart(0) + 4 * apart(1) + 2 * apart(2)
}
