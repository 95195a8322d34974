//! Who has joined by phone, and which seat is theirs.
//!
//! An admitted guest plays the seat of the person that their phone stands for, so rematches and resumed games
//! need no bookkeeping. Only the host's actions make a phone stand for anyone.
//!
//! A phone has two secrets. Its *key* only ever travels encrypted, and plays the seat. Its *token* stands in when the
//! phone cannot encrypt. Anyone may have overheard a token, so it plays a seat only if the host allows that.

use super::Person;
use crate::merge::Versions;
use crate::rummy::Level;
use crate::rummy::game::{Player, PlayerId, Seat, Table};
use crate::siteswap::typed;
use rand::prelude::*;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use subtle::ConstantTimeEq;

/// Shown on the phone and in the lobby, so that the host can tell two of one name apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestNumber(pub u32);

/// 128 random bits by which a phone is known: its token, or its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    fn new() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// None unless the text has the form of 128 bits.
    pub fn proposed(text: &str) -> Option<Self> {
        (text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| Self(text.to_owned()))
    }

    /// Takes as long for a near miss as for any other.
    fn is(&self, text: &str) -> bool {
        !text.is_empty() && self.0.as_bytes().ct_eq(text.as_bytes()).into()
    }
}

/// How a phone's request has come.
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
    /// Its browser has no WebRTC.
    NoWebrtc,
    /// Its UDP packets do not get through.
    Blocked,
    /// It joined without encryption. It cannot add a key later, since a listener with its token could do so first.
    #[default]
    NoKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestRole {
    /// Wants to play, and has not been admitted.
    Waiting,
    Player,
    Spectator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub number: GuestNumber,
    token: Token,
    /// Only a phone that joined with encryption has a key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<Token>,
    /// The host lets this phone play with its token.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_play_unencrypted: bool,
    pub name: String,
    pub level: Level,
    pub mathematician: bool,
    pub role: GuestRole,
    /// Patterns guessed from the audience.
    pub points: u32,
    /// Who they are as a player, once they have been admitted. Without it, an admitted guest is their name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<PlayerId>,
}

impl Guest {
    pub fn has_token(&self, token: &str) -> bool {
        self.token.is(token)
    }

    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    /// A token never passes for a key, nor a key for a token.
    pub fn has_secret(&self, transport: Transport, secret: &str) -> bool {
        match transport {
            Transport::Encrypted => self.key.as_ref().is_some_and(|key| key.is(secret)),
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

    /// None unless they are admitted.
    pub fn person(&self) -> Option<Person> {
        (self.role == GuestRole::Player).then(|| Person::of(&self.player()))
    }

    /// Who they were before they went to the audience, unless another phone has taken that over.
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

/// What a phone says about itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct JoinRequest {
    pub name: String,
    pub level: Level,
    pub mathematician: bool,
    pub plays: bool,
    /// The token that the phone would like, so that an application which is sent again makes no second guest.
    pub token: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JoinRefusal {
    Name,
    Full,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guests {
    code: String,
    last_number: GuestNumber,
    joined: Vec<Guest>,
}

impl Default for Guests {
    fn default() -> Self {
        // No vowels, so no words; and no letters that look alike from the back of a hall.
        const LETTERS: &[u8] = b"BCDFGHJKLMNPRSTVXZ";
        let letters = (0..Self::CODE_LETTERS).filter_map(|_| LETTERS.choose(&mut rand::rng()));
        let code = letters.map(|&letter| char::from(letter)).collect();
        Self { code, last_number: GuestNumber(0), joined: Vec::new() }
    }
}

impl Guests {
    pub const MOST: usize = 400;
    pub const CODE_LETTERS: usize = 4;

    pub(super) fn merged(versions: Versions<Self>) -> Self {
        let mut joined = versions.list(|own| &own.joined, |guest| &guest.token.0);
        let mut last_number = versions.ours.last_number.max(versions.theirs.last_number);
        // Both copies may have given out the same number.
        let mut taken = std::collections::HashSet::new();
        for guest in joined.iter_mut().filter(|guest| !taken.insert(guest.number)) {
            last_number.0 = last_number.0.wrapping_add(1);
            guest.number = last_number;
        }
        Self { code: versions.pick(|own| &own.code), last_number, joined }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn is_code(&self, text: &str) -> bool {
        let letters: String = text.chars().map(typed::plain).filter(|&c| !typed::is_separator(c)).collect();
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
        self.iter().find(|guest| guest.has_secret(transport, secret))
    }

    /// Adds a guest whose application came without encryption.
    pub fn join(&mut self, application: &JoinRequest) -> Result<Token, JoinRefusal> {
        // Whoever has overheard the token of a guest with a key must not replace that guest.
        if let Some(guest) = self.by_token(&application.token).filter(|guest| guest.has_key()) {
            return Ok(guest.token.clone());
        }
        self.add(application, Token::proposed(&application.token).unwrap_or_else(Token::new), None)
    }

    /// Adds a guest whose application came encrypted. The token that it proposes is ignored, or a listener could
    /// tie his own key to another phone's token.
    pub fn join_with_key(&mut self, application: &JoinRequest, key: Token) -> Result<Token, JoinRefusal> {
        let earlier = self.by_secret(Transport::Encrypted, &key.0).map(|guest| guest.token.clone());
        self.add(application, earlier.unwrap_or_else(Token::new), Some(key))
    }

    fn add(&mut self, application: &JoinRequest, token: Token, key: Option<Token>) -> Result<Token, JoinRefusal> {
        let name = typed::name(&application.name);
        if !(1..=Player::LONGEST_NAME).contains(&name.chars().count()) {
            return Err(JoinRefusal::Name);
        }
        // Of two applications with one token, the later counts. An admitted player stays as they are.
        match self.by_token(&token.0) {
            Some(guest) if guest.role == GuestRole::Player => return Ok(guest.token.clone()),
            Some(guest) => self.remove(guest.number),
            None => {}
        }
        if self.joined.len() >= Self::MOST {
            let displaced = self.least_missed().filter(|_| application.plays).ok_or(JoinRefusal::Full)?;
            self.remove(displaced);
        }
        // Someone who wants to play keeps a taken name for now: it may be their own, on a new phone.
        let (role, name) = match application.plays {
            true => (GuestRole::Waiting, name),
            false => {
                (GuestRole::Spectator, Player::free_name(&name, |name| self.iter().any(|other| other.name == name)))
            }
        };
        let &JoinRequest { level, mathematician, .. } = application;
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

    /// Who makes room when the list is full and someone wants to play, who may be a seated player on a new phone.
    fn least_missed(&self) -> Option<GuestNumber> {
        const MOST_WAITING: usize = 30;
        let waiting = self.with_role(GuestRole::Waiting);
        let longest_waiting = waiting.clone().next().filter(|_| waiting.count() >= MOST_WAITING);
        let spectator = self.with_role(GuestRole::Spectator).min_by_key(|guest| (guest.points, Reverse(guest.number)));
        longest_waiting.or(spectator).map(|guest| guest.number)
    }

    pub fn ask_to_play(&mut self, number: GuestNumber, level: Level) {
        if let Some(guest) = self.get_mut(number).filter(|guest| guest.role == GuestRole::Spectator) {
            (guest.role, guest.level) = (GuestRole::Waiting, level);
        }
    }

    /// Makes a phone stand for this person. The phone that did so becomes a spectator's.
    pub fn hand_over(&mut self, person: &Person, number: GuestNumber) {
        if self.get(number).is_some() {
            self.take_back(&person.id);
            self.joined.iter_mut().for_each(|guest| drop(guest.id.take_if(|id| *id == person.id)));
        }
        if let Some(guest) = self.get_mut(number) {
            (guest.name, guest.id, guest.role) = (person.name.clone(), Some(person.id.clone()), GuestRole::Player);
        }
    }

    /// Leaves this person's seat to the laptop.
    pub fn take_back(&mut self, id: &PlayerId) {
        self.of_person(id).for_each(|guest| guest.role = GuestRole::Spectator);
    }

    pub(super) fn rename(&mut self, person: &Person) {
        self.of_person(&person.id)
            .for_each(|guest| (guest.name, guest.id) = (person.name.clone(), Some(person.id.clone())));
    }

    /// Gives each admitted phone the level of the person that it stands for, where that is known.
    pub fn follow_levels(&mut self, level_of: impl Fn(&PlayerId) -> Option<Level>) {
        for guest in &mut self.joined {
            if let Some(level) = guest.person().and_then(|person| level_of(&person.id)) {
                guest.level = level;
            }
        }
    }

    fn of_person(&mut self, id: &PlayerId) -> impl Iterator<Item = &mut Guest> {
        self.joined.iter_mut().filter(move |guest| guest.person().is_some_and(|person| person.id == *id))
    }

    pub(super) fn score(&mut self, number: GuestNumber, points: i32) {
        self.get_mut(number).into_iter().for_each(|guest| guest.points = guest.points.saturating_add_signed(points));
    }

    pub fn let_watch(&mut self, number: GuestNumber) {
        self.get_mut(number).into_iter().for_each(|guest| guest.role = GuestRole::Spectator);
    }

    pub fn allow_unencrypted(&mut self, number: GuestNumber, is_allowed: bool) {
        if let Some(guest) = self.get_mut(number) {
            guest.may_play_unencrypted = is_allowed;
        }
    }

    pub fn remove(&mut self, number: GuestNumber) {
        self.joined.retain(|guest| guest.number != number);
    }

    /// Those who have guessed a pattern from the audience, the best first.
    pub fn best_guessers(&self) -> Vec<&Guest> {
        let mut best: Vec<&Guest> = self.iter().filter(|guest| guest.points > 0).collect();
        best.sort_by_key(|guest| Reverse(guest.points));
        best
    }
}
