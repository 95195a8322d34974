//! The guests who have joined by phone, and which seat each of them plays.
//!
//! An admitted guest plays the seat of the person that their phone stands for, so rematches and
//! resumed games need no bookkeeping. Only the host's actions make a phone stand for anyone.
//!
//! A phone has two secrets. Its *key* only ever travels encrypted, and plays the seat. Its *token*
//! stands in when the phone cannot encrypt. Anyone may have overheard a token, so it plays a seat
//! only if the host allows that.

use super::Person;
use crate::merge::Versions;
use crate::rummy::Level;
use crate::rummy::game::{Player, PlayerId, Seat, Table};
use crate::siteswap::typed;
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use subtle::ConstantTimeEq;

/// A guest's number. It is shown on the phone and in the lobby, so that the host can tell two
/// guests with the same name apart.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GuestNumber(pub u32);

/// 128 random bits by which a phone is known: its token, or its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    const HEX_DIGITS: usize = 32;

    fn new() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// Accept a secret that a phone proposes, if it is 128 bits written in hexadecimal.
    pub fn proposed(text: &str) -> Option<Self> {
        (text.len() == Self::HEX_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .then(|| Self(text.to_owned()))
    }

    /// Compare in constant time, so that a near miss takes as long as any other.
    fn matches(&self, text: &str) -> bool {
        !text.is_empty() && self.0.as_bytes().ct_eq(text.as_bytes()).into()
    }
}

/// The way by which a phone's request has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    /// The request came through a WebRTC data channel, with the phone's key.
    Encrypted,
    /// The request came by plain HTTP, with the phone's token.
    Unencrypted,
}

/// Why a phone does not use encryption.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EncryptionObstacle {
    /// The phone's browser has no WebRTC.
    NoWebrtc,
    /// The phone's UDP packets do not get through.
    Blocked,
    /// The phone joined without encryption. It cannot add a key later, since an eavesdropper with
    /// its token could do so first.
    #[default]
    NoKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestRole {
    /// The guest wants to play, and has not been admitted.
    Waiting,
    Player,
    Spectator,
}

/// Someone who has joined the event with a phone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub number: GuestNumber,
    token: Token,
    /// Only a phone that joined with encryption has a key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<Token>,
    /// Whether the host lets this phone play with its token.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_play_unencrypted: bool,
    pub name: String,
    pub level: Level,
    pub mathematician: bool,
    pub role: GuestRole,
    /// How many patterns the guest has guessed from the audience.
    pub points: u32,
    /// Who the guest is as a player, once they have been admitted. If an admitted guest has no id,
    /// the name serves as one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<PlayerId>,
}

impl Guest {
    pub fn has_token(&self, token: &str) -> bool {
        self.token.matches(token)
    }

    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    /// A token never passes for a key, nor a key for a token.
    pub fn has_secret(&self, transport: Transport, secret: &str) -> bool {
        match transport {
            Transport::Encrypted => self.key.as_ref().is_some_and(|key| key.matches(secret)),
            Transport::Unencrypted => self.has_token(secret),
        }
    }

    /// Whether this guest's seat may be shown and played over this transport.
    pub fn trusts(&self, transport: Transport) -> bool {
        transport == Transport::Encrypted || self.may_play_unencrypted
    }

    pub fn seat(&self, table: &Table) -> Option<Seat> {
        let seat = table.seat_of(&self.person()?.id)?;
        table.humans().find(|&human| human == seat)
    }

    /// The person that this guest plays as, or `None` unless the guest is admitted.
    pub fn person(&self) -> Option<Person> {
        (self.role == GuestRole::Player).then(|| Person::of(&self.player()))
    }

    /// The id that the guest played under before going to the audience, unless another phone has
    /// taken it over.
    pub(super) fn former_id(&self) -> Option<&PlayerId> {
        self.id.as_ref()
    }

    pub fn player(&self) -> Player {
        Player {
            name: self.name.clone(),
            level: self.level,
            mathematician: self.mathematician,
            id: self.id.clone(),
            ..Player::default()
        }
    }
}

/// What a phone says about itself when it asks to join.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct JoinRequest {
    pub name: String,
    pub level: Level,
    pub mathematician: bool,
    /// Whether the guest wants to play, rather than only watch.
    pub plays: bool,
    /// The token that the phone would like, so that a repeated request makes no second guest.
    pub token: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinRefusal {
    /// The name is empty or too long.
    Name,
    /// There is no room for another guest.
    Full,
}

/// The guest list, and the code that a phone needs in order to join it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guests {
    code: String,
    last_number: GuestNumber,
    joined: Vec<Guest>,
}

impl Default for Guests {
    fn default() -> Self {
        // There are no vowels, so that a code spells no word, and no letters that look alike from
        // the back of a room.
        const LETTERS: &[u8] = b"BCDFGHJKLMNPRSTVXZ";
        let letters = (0..Self::CODE_LETTERS).filter_map(|_| LETTERS.choose(&mut rand::rng()));
        let code = letters.map(|&letter| char::from(letter)).collect();
        Self {
            code,
            last_number: GuestNumber(0),
            joined: Vec::new(),
        }
    }
}

impl Guests {
    pub const MOST: usize = 400;
    pub const CODE_LETTERS: usize = 4;

    pub(super) fn merged(versions: Versions<Self>) -> Self {
        let mut joined = versions.list(|guests| &guests.joined, |guest| &guest.token.0);
        let mut last_number = versions.ours.last_number.max(versions.theirs.last_number);
        // Both copies may have given out the same number.
        let mut taken = std::collections::HashSet::new();
        for guest in &mut joined {
            let is_duplicate = !taken.insert(guest.number);
            if is_duplicate {
                last_number.0 = last_number.0.wrapping_add(1);
                guest.number = last_number;
            }
        }
        Self {
            code: versions.pick(|guests| &guests.code),
            last_number,
            joined,
        }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whether the typed text is the join code. Case and separators do not matter.
    pub fn is_code(&self, text: &str) -> bool {
        let letters: String = text
            .chars()
            .map(typed::plain)
            .filter(|&c| !typed::is_separator(c))
            .collect();
        letters.eq_ignore_ascii_case(&self.code)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Guest> + Clone {
        self.joined.iter()
    }

    pub fn with_role(&self, role: GuestRole) -> impl Iterator<Item = &Guest> + Clone {
        self.iter().filter(move |guest| guest.role == role)
    }

    pub fn get(&self, number: GuestNumber) -> Option<&Guest> {
        self.iter().find(|guest| guest.number == number)
    }

    fn get_mut(&mut self, number: GuestNumber) -> Option<&mut Guest> {
        self.joined.iter_mut().find(|guest| guest.number == number)
    }

    pub fn by_token(&self, token: &str) -> Option<&Guest> {
        self.iter().find(|guest| guest.has_token(token))
    }

    pub fn by_secret(&self, transport: Transport, secret: &str) -> Option<&Guest> {
        self.iter()
            .find(|guest| guest.has_secret(transport, secret))
    }

    /// Adds a guest whose request came without encryption.
    pub fn join(&mut self, request: &JoinRequest) -> Result<Token, JoinRefusal> {
        // Whoever has overheard the token of a guest with a key must not replace that guest.
        if let Some(guest) = self
            .by_token(&request.token)
            .filter(|guest| guest.has_key())
        {
            return Ok(guest.token.clone());
        }
        self.add(
            request,
            Token::proposed(&request.token).unwrap_or_else(Token::new),
            None,
        )
    }

    /// Adds a guest whose request came encrypted. The token that it proposes is ignored, or an
    /// eavesdropper could tie their own key to another phone's token.
    pub fn join_with_key(
        &mut self,
        request: &JoinRequest,
        key: Token,
    ) -> Result<Token, JoinRefusal> {
        let earlier = self
            .by_secret(Transport::Encrypted, &key.0)
            .map(|guest| guest.token.clone());
        self.add(request, earlier.unwrap_or_else(Token::new), Some(key))
    }

    fn add(
        &mut self,
        request: &JoinRequest,
        token: Token,
        key: Option<Token>,
    ) -> Result<Token, JoinRefusal> {
        let name = typed::name(&request.name);
        if !(1..=Player::LONGEST_NAME).contains(&name.chars().count()) {
            return Err(JoinRefusal::Name);
        }
        // Of two requests with one token, the later counts. An admitted player stays as they are.
        match self.by_token(&token.0) {
            Some(guest) if guest.role == GuestRole::Player => return Ok(guest.token.clone()),
            Some(guest) => self.remove(guest.number),
            None => {}
        }
        if self.joined.len() >= Self::MOST {
            if !request.plays {
                return Err(JoinRefusal::Full);
            }
            let displaced = self.guest_to_displace().ok_or(JoinRefusal::Full)?;
            self.remove(displaced);
        }
        // Someone who wants to play keeps a taken name for now, since it may be their own name on a
        // new phone.
        let (role, name) = if request.plays {
            (GuestRole::Waiting, name)
        } else {
            (
                GuestRole::Spectator,
                Player::free_name(&name, |name| self.iter().any(|other| other.name == name)),
            )
        };
        let &JoinRequest {
            level,
            mathematician,
            ..
        } = request;
        self.last_number.0 = self.last_number.0.wrapping_add(1);
        let number = self.last_number;
        self.joined.push(Guest {
            number,
            token: token.clone(),
            key,
            may_play_unencrypted: false,
            name,
            level,
            mathematician,
            role,
            points: 0,
            id: None,
        });
        Ok(token)
    }

    /// Choose who leaves a full list to make room for someone who wants to play, since that may be
    /// a seated player on a new phone. If many are waiting, the one who has waited longest goes.
    /// Otherwise the newest of the spectators with the fewest points does.
    fn guest_to_displace(&self) -> Option<GuestNumber> {
        const MOST_WAITING: usize = 30;
        let displaced = if self.with_role(GuestRole::Waiting).count() >= MOST_WAITING {
            self.with_role(GuestRole::Waiting).next()
        } else {
            self.with_role(GuestRole::Spectator)
                .min_by_key(|guest| (guest.points, Reverse(guest.number)))
        };
        displaced.map(|guest| guest.number)
    }

    pub fn ask_to_play(&mut self, number: GuestNumber, level: Level) {
        if let Some(guest) = self
            .get_mut(number)
            .filter(|guest| guest.role == GuestRole::Spectator)
        {
            guest.role = GuestRole::Waiting;
            guest.level = level;
        }
    }

    /// Makes a phone stand for this person. The phone that did so before becomes a spectator's.
    pub fn hand_over(&mut self, person: &Person, number: GuestNumber) {
        if self.get(number).is_some() {
            self.take_back(&person.id);
            for guest in &mut self.joined {
                if guest.id.as_ref() == Some(&person.id) {
                    guest.id = None;
                }
            }
        }
        if let Some(guest) = self.get_mut(number) {
            guest.name = person.name.clone();
            guest.id = Some(person.id.clone());
            guest.role = GuestRole::Player;
        }
    }

    /// Takes this person's seat away from their phone, and leaves it to the laptop.
    pub fn take_back(&mut self, id: &PlayerId) {
        for guest in self.playing_as(id) {
            guest.role = GuestRole::Spectator;
        }
    }

    pub(super) fn rename(&mut self, person: &Person) {
        for guest in self.playing_as(&person.id) {
            guest.name = person.name.clone();
            guest.id = Some(person.id.clone());
        }
    }

    /// Gives each admitted phone the level of the person that it stands for, where that is known.
    pub fn follow_levels(&mut self, level_of: impl Fn(&PlayerId) -> Option<Level>) {
        for guest in &mut self.joined {
            if let Some(level) = guest.person().and_then(|person| level_of(&person.id)) {
                guest.level = level;
            }
        }
    }

    fn playing_as(&mut self, id: &PlayerId) -> impl Iterator<Item = &mut Guest> {
        self.joined
            .iter_mut()
            .filter(move |guest| guest.person().is_some_and(|person| person.id == *id))
    }

    pub(super) fn add_points(&mut self, number: GuestNumber, points: i32) {
        if let Some(guest) = self.get_mut(number) {
            guest.points = guest.points.saturating_add_signed(points);
        }
    }

    pub fn let_watch(&mut self, number: GuestNumber) {
        if let Some(guest) = self.get_mut(number) {
            guest.role = GuestRole::Spectator;
        }
    }

    pub fn allow_unencrypted(&mut self, number: GuestNumber, is_allowed: bool) {
        if let Some(guest) = self.get_mut(number) {
            guest.may_play_unencrypted = is_allowed;
        }
    }

    pub fn remove(&mut self, number: GuestNumber) {
        self.joined.retain(|guest| guest.number != number);
    }

    /// The guests who have guessed a pattern from the audience, the best first.
    pub fn best_guessers(&self) -> Vec<&Guest> {
        let mut best: Vec<&Guest> = self.iter().filter(|guest| guest.points > 0).collect();
        best.sort_by_key(|guest| Reverse(guest.points));
        best
    }
}
