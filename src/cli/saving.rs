//! The flags that say what to save, and how it looks. The doc comments are the text of `--help`.

use std::time::Duration;

use clap::Args;

use super::misuse::wrong_usage;
use super::values::{self, OutputFile, within};
use crate::export::{ExportOptions, Format, Paper, PictureOption};
use crate::text::Language;

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Saving")]
pub(super) struct SaveArgs {
    /// Write a file; its extension picks the format: .png, .svg, .pdf, .gif, .mp4, .webm, .txt or .map, .snake or .in
    #[arg(short, long = "output", value_name = "OUT", value_parser = values::output())]
    pub(super) outputs: Vec<OutputFile>,
    /// Replace a .snake, .in or .txt file that holds something else
    #[arg(long)]
    pub(super) force: bool,
    /// Pixels a cell [default: 48, less for a big field or a GIF]
    #[arg(long, value_name = "PX", value_parser = within(1..=u32::MAX as usize))]
    pub(super) tile: Option<usize>,
    /// dark, paper, contrast, lcd, print, or one of your own [default: dark, or print for a sheet of paper]
    #[arg(long, value_name = "NAME")]
    pub(super) theme: Option<String>,
    /// The language of a picture's words, and of the window, such as de [default: English, or the system's for the window]
    #[arg(long, value_name = "CODE", value_parser = values::language)]
    pub(super) language: Option<Language>,
    /// Write the name, outcome and figures under the field
    #[arg(long)]
    pub(super) caption: bool,
    /// Give the caption this name [default: the level's, or its file's]
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    /// Number the rows and columns
    #[arg(long)]
    pub(super) rulers: bool,
    /// Number each turn on the route, and mark where one was cut short
    #[arg(long)]
    pub(super) number_turns: bool,
    /// Show each cell's letter on the map
    #[arg(long)]
    pub(super) letters: bool,
    /// Draw one panel a turn, each captioned with what happened
    #[arg(long)]
    pub(super) strip: bool,
    /// How many panels stand in a row of a strip or a sheet
    #[arg(long, value_name = "N", requires = "strip", value_parser = within(1..=1000))]
    pub(super) columns: Option<usize>,
    /// Leave the floor and the background out of a PNG or an SVG
    #[arg(long)]
    pub(super) transparent: bool,
    /// Show the level's solution
    #[arg(long)]
    pub(super) solution: bool,
    /// Put no level or run inside a picture
    #[arg(long)]
    pub(super) bare: bool,
    /// Show the field after N turns, and not at the end
    #[arg(long, value_name = "N", conflicts_with = "step", value_parser = values::turn)]
    pub(super) turn: Option<usize>,
    /// Show the field after N cells were moved, or N ticks of a match, and not at the end
    #[arg(long, value_name = "N", value_parser = values::whole)]
    pub(super) step: Option<u64>,
    /// The size of a PDF's pages: a4 or letter [default: a4]
    #[arg(long, value_name = "SIZE", value_parser = values::paper)]
    pub(super) paper: Option<Paper>,
    /// In a GIF or a film, list the turns, light each as it is played, and pause to tell of it
    #[arg(long)]
    pub(super) present: bool,
    /// Play a GIF or a film at a multiple of the level's own speed
    #[arg(long, value_name = "X", value_parser = values::speed)]
    pub(super) speed: Option<f32>,
    /// The longest that a GIF or a film plays; a longer run is sped up [default: 20, or 300 with --present]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(super) duration: Option<Duration>,
    /// A GIF's budget, which frames and the tile give way to [default: 5]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    pub(super) max_size: Option<f64>,
    /// Let a GIF stop at its end, and not loop
    #[arg(long)]
    pub(super) once: bool,
}

fn megabytes(text: &str) -> Result<f64, &'static str> {
    (text.to_lowercase().trim_end_matches("mb").trim().parse().ok())
        .filter(|&size: &f64| size > 0.0)
        .ok_or("give a number of megabytes, such as 8 or 0.5")
}

impl SaveArgs {
    /// The options that these flags ask for, except the theme, which must be read from a file.
    pub(super) fn options(&self) -> ExportOptions {
        let usual = ExportOptions::default();
        let longest = if self.present { ExportOptions::PRESENTING } else { usual.duration };
        // An instant is for a window, and would leave a film nothing to show.
        let speed = self.speed.filter(|speed| speed.is_finite()).unwrap_or(usual.speed);
        // The usual limit must not undo a slower speed that was asked for.
        let longest = longest.div_f32(speed.clamp(0.01, 1.0));
        ExportOptions {
            tile: self.tile,
            language: self.language.unwrap_or_default(),
            caption: self.caption || self.title.is_some(),
            title: self.title.clone(),
            rulers: self.rulers,
            number_turns: self.number_turns,
            letters: self.letters,
            strip: self.strip,
            columns: self.columns,
            transparent: self.transparent,
            bare: self.bare,
            after_turn: self.turn,
            is_solution: self.solution,
            duration: self.duration.unwrap_or(longest),
            present: self.present,
            speed,
            paper: self.paper.unwrap_or_default(),
            max_size: self.max_size.unwrap_or(usual.max_size),
            once: self.once,
            ..usual
        }
    }

    pub(super) fn formats(&self) -> Vec<Format> {
        self.outputs.iter().map(|file| file.format).collect()
    }

    /// Refuses `--solution`, in a command that saves a game which it has played itself.
    pub(super) fn refuse_solution(&self) {
        if self.solution {
            wrong_usage(
                "this saves its own game; `snakefield run --solution` shows a level's solution",
            );
        }
    }

    /// Ends the program, as for any wrong usage, if `flag` is given and nothing is written.
    pub(super) fn refuse_without_output(&self, is_given: bool, flag: &str) {
        if is_given && self.outputs.is_empty() {
            wrong_usage(&format!("{flag} is only for a file, so name one with -o"));
        }
    }

    /// Ends the program over a flag that none of `formats` has a use for, unless it is
    /// `used_otherwise`.
    pub(super) fn check_flags(&self, formats: &[Format], used_otherwise: &[&str]) {
        let flags = [
            (self.tile.is_some(), "--tile", PictureOption::Tile),
            (self.theme.is_some(), "--theme", PictureOption::Theme),
            (self.language.is_some(), "--language", PictureOption::Caption),
            (self.caption, "--caption", PictureOption::Caption),
            (self.rulers, "--rulers", PictureOption::Rulers),
            (self.duration.is_some(), "--duration", PictureOption::Duration),
            (self.title.is_some(), "--title", PictureOption::Title),
            (self.number_turns, "--number-turns", PictureOption::NumberTurns),
            (self.letters, "--letters", PictureOption::Letters),
            (self.strip, "--strip", PictureOption::Strip),
            (self.columns.is_some(), "--columns", PictureOption::Strip),
            (self.transparent, "--transparent", PictureOption::Transparent),
            (self.bare, "--bare", PictureOption::Bare),
            (self.max_size.is_some(), "--max-size", PictureOption::MaxSize),
            (self.present, "--present", PictureOption::Present),
            (self.speed.is_some(), "--speed", PictureOption::Speed),
            (self.paper.is_some(), "--paper", PictureOption::Paper),
            (self.once, "--once", PictureOption::Once),
        ];
        for (is_given, flag, option) in flags {
            let has_use =
                used_otherwise.contains(&flag) || formats.iter().any(|it| it.takes(option));
            if is_given && !has_use {
                let takers = Format::ALL.into_iter().filter(|format| format.takes(option));
                let takers: Vec<String> = takers.map(|it| format!(".{}", it.extension())).collect();
                let advice = if formats.is_empty() { ", so name a file with -o" } else { "" };
                wrong_usage(&format!("{flag} is only for {}{advice}", takers.join(", ")));
            }
        }
        if self.speed.is_some_and(f32::is_infinite) && !used_otherwise.contains(&"--speed") {
            wrong_usage("--speed instant is only for the window, so give a number");
        }
    }
}
