//! Encoding videos with the browser's own encoder. The work is done by `assets/web/encoder.js`.

use super::page;
use crate::features::export::encoder::{VIDEO_FPS, VideoEncoder, VideoEncoderFactory, VideoJob};
use crate::sound;
use crate::text::tr;
use std::io;
use std::task::Poll;

pub const ENCODER_FACTORY: VideoEncoderFactory = VideoEncoderFactory(start_encoder);

struct PageEncoder {
    job: VideoJob,
    is_finishing: bool,
}

fn start_encoder(job: VideoJob) -> Result<Box<dyn VideoEncoder>, String> {
    page::start_video(job.size.width, job.size.height, VIDEO_FPS, job.bit_rate());
    Ok(Box::new(PageEncoder {
        job,
        is_finishing: false,
    }))
}

impl PageEncoder {
    fn take_file(&self) -> io::Result<Option<Vec<u8>>> {
        page::take_video().map_err(|_| io::Error::other(tr!(self.job.lang, "error-no-encoder")))
    }
}

impl VideoEncoder for PageEncoder {
    fn is_busy(&self) -> bool {
        page::is_video_busy()
    }

    fn add(&mut self, rgba: &[u8]) -> io::Result<()> {
        page::add_video_frame(rgba);
        // There is no file yet, but there may be a failure.
        self.take_file().map(drop)
    }

    fn finish(&mut self) -> Poll<io::Result<Vec<u8>>> {
        if !std::mem::replace(&mut self.is_finishing, true) {
            let (loops, samples) = match &self.job.soundtrack {
                Some(soundtrack) => (soundtrack.loops(), soundtrack.samples_of_one_loop()),
                None => (1, Vec::new()),
            };
            page::finish_video(&self.job.title, loops, samples, sound::RATE);
        }
        self.take_file()
            .transpose()
            .map_or(Poll::Pending, Poll::Ready)
    }
}

impl Drop for PageEncoder {
    fn drop(&mut self) {
        page::close_video();
    }
}
