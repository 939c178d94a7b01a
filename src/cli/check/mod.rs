//! `banrye check`: makes a request of the arguments, and shows what the engine makes of it.

mod ask;
mod erase;
mod event_lines;
mod front_end;
mod request;
mod saves;
mod terminal;
mod watch;

use std::process::ExitCode;
use std::sync::Mutex;

use super::args::CheckArgs;
use super::destination::Destination;
use super::outcome::{Outcome, Stop};
use crate::engine::{self, Request};
use crate::process::{Cancel, lock};
use event_lines::EventLines;
use front_end::FrontEnd;
use terminal::{Format, Terminal};

pub fn run(args: &CheckArgs) -> Outcome {
    let mut request = request::from_arguments(args)?;
    let page = args.html.as_deref().map(Destination::new).transpose()?;
    let new_front_end = || front_end(args, page.clone());
    if !args.events && !request.is_of_many_problems() {
        ask::for_problem_if_unclear(&mut request)?;
    }
    if args.watch {
        return watch::run(request, &new_front_end);
    }
    check_once(request, new_front_end())
}

fn check_once(request: Request, front_end: Box<dyn FrontEnd>) -> Outcome {
    let front_end = Mutex::new(front_end);
    let checked = engine::run(request, &|event| lock(&front_end).show(event), &Cancel::default())?;
    match lock(&front_end).finish(&checked) {
        // With nobody to read the report, the verdict still decides the exit status.
        Ok(()) | Err(Stop::ClosedPipe) => Ok(ExitCode::from(checked.exit_status())),
        Err(stop) => Err(stop),
    }
}

fn front_end(args: &CheckArgs, page: Option<Destination>) -> Box<dyn FrontEnd> {
    if args.events {
        return Box::new(EventLines::new(page));
    }
    let format = if args.json {
        Format::Json
    } else if args.markdown {
        Format::Markdown
    } else {
        Format::Text
    };
    Box::new(Terminal::new(format, page))
}
