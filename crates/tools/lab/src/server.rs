//! Decides who answers a request, if anyone does.

use std::sync::{Mutex, PoisonError};

use hanoi_front::MAX_HANDOUT;
use serde_json::json;
use tempfile::TempPath;

use crate::api::Api;
use crate::assets;
use crate::guard::Guard;
use crate::http::{Request, Response};

/// Room for the largest program even if JSON needs six bytes for each of its own, and for input.
const MAX_QUESTION: usize = 8 * hanoi_files::MAX_SOURCE;

pub struct Server {
    guard: Guard,
    pub api: Api,
    /// The file that sends the browser here.
    signpost: Mutex<Option<TempPath>>,
}

impl Server {
    pub fn new(guard: Guard, api: Api) -> Server {
        Server { guard, api, signpost: Mutex::new(None) }
    }

    pub fn keep_until_visited(&self, signpost: TempPath) {
        *self.signpost.lock().unwrap_or_else(PoisonError::into_inner) = Some(signpost);
    }

    pub fn respond(&self, request: Request) -> Response {
        self.answer(request).unwrap_or_else(|refusal| refusal)
    }

    fn answer(&self, mut request: Request) -> Result<Response, Response> {
        if !self.guard.is_own_site(&request) {
            return Err(Response::refusal(403, "The lab answers only its own page."));
        }
        // The page itself is no secret, and a browser cannot send the token when it asks for it.
        if request.method == "GET"
            && let Some((kind, body)) = assets::find(request.path)
        {
            return Ok(Response { status: 200, kind, body });
        }
        if !self.guard.has_token(&request) {
            let reason =
                "This address has no token, or an old one. Open the one that `hanoi lab` printed.";
            return Err(Response::refusal(403, reason));
        }
        self.signpost.lock().unwrap_or_else(PoisonError::into_inner).take();
        let answer = match (request.method, request.path) {
            ("POST", "/api") => {
                let question = serde_json::from_slice(&request.read(MAX_QUESTION)?);
                self.api.answer(question.map_err(|error| {
                    Response::refusal(400, format!("The lab cannot read this request: {error}"))
                })?)
            }
            ("POST", "/handout") => self.api.open_handout(&request.read(MAX_HANDOUT)?),
            _ => return Err(Response::refusal(404, "The lab has no such page.")),
        };
        // A full disk or a missing compiler is an answer for the user, and no fault of the request.
        let answer = answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        Ok(Response { status: 200, kind: "application/json", body: answer.to_string() })
    }
}
