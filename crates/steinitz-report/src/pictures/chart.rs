//! The two charts of a tune's report.

use std::ops::Range;

use maud::{Markup, PreEscaped};
use plotters::{coord::Shift, prelude::*};
use steinitz_tune::{Band, Losses};

/// The charts are drawn in these stand-ins, and each is then swapped for one of the page's colors.
const PALETTE: [(RGBColor, &str); 4] = [
    (RGBColor(0, 0, 1), "var(--faint)"),
    (RGBColor(0, 0, 2), "var(--rule)"),
    (RGBColor(0, 0, 3), "var(--plus)"),
    (RGBColor(0, 0, 4), "var(--minus)"),
];
const FAINT: RGBColor = PALETTE[0].0;
const RULE: RGBColor = PALETTE[1].0;
const FIRST: RGBColor = PALETTE[2].0;
const SECOND: RGBColor = PALETTE[3].0;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Plane =
    Cartesian2d<plotters::coord::types::RangedCoordf64, plotters::coord::types::RangedCoordf64>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// Training and validation loss by epoch. The start is left out when it would flatten the rest.
pub(super) fn losses(history: &[Losses]) -> Markup {
    let span = |history: &[Losses]| {
        let all = history.iter().flat_map(|l| [Some(l.training), l.validation]).flatten();
        all.fold((f64::MAX, 0.0), |(low, high), loss| (loss.min(low), loss.max(high)))
    };
    let height = |(low, high): (f64, f64)| high - low;
    let is_flattening =
        history.len() > 3 && height(span(history)) > 5.0 * height(span(&history[1..]));
    let first = usize::from(is_flattening);
    let (low, high) = span(&history[first..]);
    let room = ((high - low) * 0.08).max(1e-7);
    let epochs = first as f64..(history.len() - 1).max(1) as f64;
    draw("Loss by epoch", |area| {
        let mut chart =
            axes(area, (epochs, 0), (low - room..high + room, decimals(room)), "epoch")?;
        let curve = |loss: fn(&Losses) -> Option<f64>| -> Vec<(f64, f64)> {
            let points = history.iter().enumerate().skip(first);
            points.filter_map(|(epoch, losses)| Some((epoch as f64, loss(losses)?))).collect()
        };
        let (training, validation) = (curve(|l| Some(l.training)), curve(|l| l.validation));
        chart.draw_series(LineSeries::new(training.clone(), FIRST.stroke_width(2)))?;
        chart.draw_series(LineSeries::new(validation.clone(), SECOND.stroke_width(2)))?;
        chart.draw_series(training.into_iter().map(|at| Circle::new(at, 3, FIRST.filled())))?;
        chart.draw_series(
            validation.into_iter().map(|at| TriangleMarker::new(at, 5, SECOND.filled())),
        )?;
        Ok(())
    })
}

/// Enough decimals to tell apart labels that are about `step` apart.
fn decimals(step: f64) -> usize {
    (-step.log10()).ceil().clamp(1.0, 7.0) as usize
}

/// Actual against predicted results, with a larger dot for more positions.
pub(super) fn calibration(bands: &[Band]) -> Markup {
    let most = bands.iter().map(|band| band.positions).max().unwrap_or(1) as f64;
    draw("Actual against predicted results", |area| {
        let mut chart = axes(area, (0.0..1.0, 1), (0.0..1.0, 1), "predicted result")?;
        chart.draw_series(LineSeries::new([(0.0, 0.0), (1.0, 1.0)], FAINT))?;
        chart.draw_series(bands.iter().map(|band| {
            let radius = 2.5 + 6.0 * (band.positions as f64 / most).sqrt();
            Circle::new((band.predicted, band.actual), radius, FIRST.mix(0.8).filled())
        }))?;
        Ok(())
    })
}

/// Each axis is its range and its labels' decimals.
fn axes<'a, 'b>(
    area: &'a Area<'b>,
    x: (Range<f64>, usize),
    y: (Range<f64>, usize),
    x_title: &str,
) -> Drawn<ChartContext<'a, SVGBackend<'b>, Plane>> {
    let x_labels = if x.1 == 0 { (x.0.end - x.0.start + 1.0).min(8.0) as usize } else { 6 };
    let mut chart = ChartBuilder::on(area)
        .margin(12)
        .x_label_area_size(42)
        .y_label_area_size(22 + 8 * y.1 as u32)
        .build_cartesian_2d(x.0, y.0)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(RULE)
        .axis_style(RULE)
        .label_style(("sans-serif", 17).into_font().color(&FAINT))
        .x_labels(x_labels)
        .y_labels(6)
        .x_label_formatter(&|value| format!("{value:.*}", x.1))
        .y_label_formatter(&|value| format!("{value:.*}", y.1))
        .x_desc(x_title)
        .draw()?;
    Ok(chart)
}

fn draw(label: &'static str, content: impl FnOnce(&Area<'_>) -> Drawn) -> Markup {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (440, 310)).into_drawing_area();
    content(&area).and_then(|()| area.present()).expect("drawing to a string cannot fail");
    drop(area);
    let svg = svg.replacen("<svg ", &format!("<svg role=\"img\" aria-label=\"{label}\" "), 1);
    let recolor = |svg: String, (stand_in, color): &(RGBColor, &str)| {
        svg.replace(&format!("#0000{:02X}", stand_in.2), color)
    };
    PreEscaped(PALETTE.iter().fold(svg, recolor))
}
