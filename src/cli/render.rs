//! The `render` command, which saves the app's picture as a file, without a window.

use super::arguments::{decimal, out_of_range, within};
use super::subject::SubjectArguments;
use super::{CommandResult, Output, YesOrNo};
use crate::disk;
use crate::figure::Figure;
use crate::platform::launch::GraphicsJob;
use crate::scene::{ExportJob, Format, Scene, Size, Viewpoint};
use crate::store::{Colouring, Look, Slowdown, Theme};
use crate::text::tr;
use std::path::PathBuf;

/// The yaw of the side view, in radians. It is less than a right angle, because from straight
/// beside a juggler one hand would hide the other.
const SIDE_YAW: f32 = 1.2;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum View {
    Front,
    Side,
    Eyes,
}

#[derive(clap::Args)]
pub struct RenderCommand {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    subject: SubjectArguments,
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    #[arg(long, value_name = "N", value_parser = decimal)]
    beat: Option<f64>,
    #[arg(long)]
    view: Option<View>,
    #[arg(long, value_name = "N")]
    juggler: Option<u32>,
    #[arg(long, default_value = "dark")]
    theme: Theme,
    #[arg(long, alias = "colors")]
    colours: Option<Colouring>,
    #[arg(long, value_name = "1|2|4|8", default_value_t = 2)]
    slow: u8,
    #[arg(long, value_name = "N", default_value_t = 1)]
    figure: usize,
    #[arg(long)]
    arcs: bool,
    #[arg(long)]
    no_trails: bool,
    #[arg(long)]
    no_numbers: bool,
    #[arg(long)]
    no_ladder: bool,
}

impl RenderCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        let file = self.output.display().to_string();
        self.subject
            .source
            .refuse_to_overwrite(&self.output, lang)?;
        if self
            .output
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("jml"))
        {
            return self.write_jml(out);
        }
        let format =
            Format::of(&self.output).ok_or_else(|| tr!(lang, "error-format", file = &file))?;
        let size = self
            .size
            .as_deref()
            .map_or(Some(format.usual_size()), Size::read);
        let size = size.ok_or_else(|| {
            tr!(
                lang,
                "error-size",
                least = Size::SIDES.start(),
                most = Size::SIDES.end()
            )
        })?;
        let beat = self
            .beat
            .map(|beat| within(lang, "--beat", beat, Scene::BEATS))
            .transpose()?;
        let (scene, answer, mut lines) = self.subject.evaluate(out)?;
        let Some(scene) = scene else {
            return nothing_written(out, &lines);
        };
        let juggler = match self.juggler {
            Some(number) => {
                within(
                    lang,
                    "--juggler",
                    number.into(),
                    1.0..=scene.jugglers() as f64,
                )? as usize
                    - 1
            }
            None => scene.viewpoint.juggler,
        };
        let look = Look {
            theme: self.theme,
            colours: self.colours.unwrap_or(scene.look.colours),
            trails: !self.no_trails,
            arcs: self.arcs,
            numbers: !self.no_numbers,
            ladder: !self.no_ladder,
            slowdown: Slowdown::try_from(self.slow).map_err(|_| tr!(lang, "error-slow"))?,
            figure: Figure::try_from(self.figure)
                .map_err(|_| out_of_range(lang, "--figure", 1.0..=Figure::COUNT as f64))?,
        };
        let viewpoint = match self.view {
            None => scene.viewpoint,
            Some(View::Front) => Viewpoint::default(),
            Some(View::Side) => Viewpoint {
                yaw: SIDE_YAW,
                ..Viewpoint::default()
            },
            Some(View::Eyes) => Viewpoint {
                eyes: true,
                ..Viewpoint::default()
            },
        };
        let viewpoint = Viewpoint {
            juggler,
            ..viewpoint
        };
        let scene = Scene {
            look,
            viewpoint,
            beat: beat.or(scene.beat),
            ..scene
        };
        super::run_graphics_job(
            GraphicsJob::Export(
                ExportJob {
                    scene,
                    lang,
                    size,
                    format,
                },
                self.output,
            ),
            lang,
        )?;
        lines.push(tr!(lang, "export-saved", file = &file));
        let json = serde_json::json!({
            "file": file,
            "width": size.width,
            "height": size.height,
            "valid": answer == YesOrNo::Yes,
        });
        out.report(&json, &lines)?;
        Ok(answer)
    }

    fn write_jml(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        let file = self.output.display().to_string();
        let (scene, answer, mut lines) = self.subject.evaluate(out)?;
        let (Some(mut scene), YesOrNo::Yes) = (scene, answer) else {
            return nothing_written(out, &lines);
        };
        scene.look.colours = self.colours.unwrap_or(scene.look.colours);
        let xml = scene.as_jml(lang)?;
        disk::check_target(&self.output)
            .and_then(|()| disk::write_atomically(&self.output, xml.as_bytes()))
            .map_err(|cause| {
                tr!(
                    lang,
                    "trouble-not-saved",
                    file = &file,
                    cause = cause.to_string()
                )
            })?;
        lines.push(tr!(lang, "export-saved", file = &file));
        out.report(&serde_json::json!({"file": file, "valid": true}), &lines)?;
        Ok(answer)
    }
}

fn nothing_written(out: &Output, lines: &[String]) -> CommandResult {
    out.report(&serde_json::json!({"file": null, "valid": false}), lines)?;
    Ok(YesOrNo::No)
}
