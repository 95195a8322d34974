## Small words

cards = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
level = Niveau { $level }
thrown-as = geworfen als { $thrown }
with-clubs = mit Keulen
with-rings = mit Ringen
as-reverse = als Reverse
as-mills-mess = als Mills Mess
as-mirrored = gespiegelt
with-thrown-twos = mit geworfenen 2ern

## The log

event-performs = { $name } legt die Karten verdeckt ab und jongliert.
event-typed = { $name } hat die Karten eingetippt.
event-trick = { $name } zeigt einen Trick.
event-passed = { $name } passt.
event-skipped = { $name } wird übersprungen.
event-wrong-guess = { $name } tippt auf { $guess }: falsch.
event-recognised = { $name } erkennt es.
event-rounds = { $name } schafft unerkannt { $rounds ->
        [one] den Durchgang
       *[other] { $rounds } Durchgänge
    }.
event-not-recognised = Es wird nichts ausgelegt; { $name } behält die Karten.
event-dropped = { $name } lässt einen Ball fallen, bevor es jemand erkennt, und nimmt die Karten zurück.
event-laid = { $name } legt aus: { $lay }.
event-extended = { $name } legt an { $meld } an: { $lay }.
event-overruled = Der Tisch überstimmt den Schiedsrichter.
event-went-back = { $name } nimmt { $cards } zurück. { $why }
event-took-stock = { $name } nimmt eine Karte vom Stoß.
event-took-discard = { $name } nimmt die oberste Karte vom Ablagestapel.
event-discarded = { $name } legt { $cards } ab.
event-declined = { $name } nimmt keine Karte.
event-drew = { $name } zieht { $cards }.
event-nothing-to-draw = Für { $name } gibt es nichts zu ziehen.
event-turned-over = Der Ablagestapel wird gewendet und zum Stoß.
event-left = { $name } geht; die Karten kommen unter den Stoß.
event-joined = { $name } kommt dazu und erhält Karten vom Stoß.
event-level = { $name } spielt jetzt auf Niveau { $level }.
event-corrected = Korrigiert: { $name } hat { $cards }.
event-stock-corrected = Korrigiert: Der Stoß hat { $cards }.
event-deadlock = Eine ganze Runde ohne Ziehen und Auslegen: Die wenigsten Karten gewinnen.
event-time-called = Die Zeit ist um: Diese Runde ist die letzte.
event-time-is-up = Die letzte Runde ist vorbei: Die wenigsten Karten gewinnen.
call-time = Zeit ist um
last-round = Letzte Runde
event-won = { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen
    }!
event-undone = Zurückgenommen: { $event }
event-redone = Wiederhergestellt:

## Refusals

refusal-not-now = Das geht an dieser Stelle der Partie nicht.
refusal-lay = Das darf so nicht ausgelegt werden. „Verdeckt probieren“ zeigt, warum.
refusal-only-real = Das geht nur in Partien mit echten Karten.
refusal-own-pattern = Das eigene Muster errät man nicht.
refusal-trick = Ein Trick, der nicht aus der Liste gewählt ist, braucht einen Menschen, der ihn zeigt, und einen, der ihn benennt.
refusal-not-in-hand = Das sind nicht die passenden Karten aus der Hand.
refusal-pile = Der Stoß hat nicht genug Karten.
refusal-hand-too-big = Jederzeit ziehen darf nur, wer weniger als 3 Karten hat.
refusal-table-full = Der Tisch ist voll.
refusal-needs-dealt = Computerspieler brauchen ausgeteilte Karten.
refusal-name = Ein Name hat 1 bis 24 Zeichen.
refusal-count = Mit dieser Zahl kämen keine 80 Karten zusammen.
refusal-steps = Diese Partie hat die Grenze von { $most } Schritten erreicht.
refusal-lay-not-in-hand = Nicht auf deiner Hand: { $cards }.
refusal-too-few = Dafür braucht es { $needed }, auf der Hand sind aber nur { $held }.
refusal-ninth = Damit läge die Karte { $card } zum neunten Mal aus, es gibt aber nur acht.
refusal-repeat = Eine Wiederholung braucht eine Abwandlung.
refusal-modification-used = Eine Wiederholung braucht eine neue Abwandlung.
refusal-fresh-exists = Dieses Muster war schon dran, und du hast etwas Frisches auf deinem Niveau.

## Hints

hints-within-level = Mit höchstens { $level } Bällen
hints-lays = Am längsten auslegen
hints-extensions = Anlegen
hint-sheds = { $cards } weniger
hints-incomplete = Die Suche wurde abgebrochen: Es kann bessere Züge geben.
hints-none = Mit dieser Hand lässt sich nichts Frisches auslegen oder anlegen.

## Saved games

save-unreadable = Die Datei lässt sich nicht lesen: { $cause }
save-too-big = Die Datei ist größer als die erlaubten { $most } MiB.
save-not-a-game = Das ist keine gespeicherte Partie Site-Swap-Rommé.
save-bad-header = Die erste Zeile mit Spielern und Karten ist beschädigt; es lässt sich nichts retten ({ $cause }).
save-newer = Diese Partie stammt von einer neueren Version (Format { $version }). Aktualisiere das Programm, um sie zu öffnen.
save-in-use = Diese Partie ist in einem anderen Fenster offen.
save-damaged = Die Datei ist ab Zeile { $line } beschädigt. Die { $steps } Schritte davor lassen sich retten.
save-failed = Die Partie lässt sich nicht in { $file } speichern: { $cause }. Ihr könnt weiterspielen; das Speichern wird laufend neu versucht.
save-caught-up = Das Speichern klappt wieder: { $file } ist auf dem neuesten Stand.
screen-saves = Spielstände
saves-folder = Jeder Schritt wird gespeichert in { $folder }
saves-none = Es gibt noch keine gespeicherten Partien.
saves-older = Ältere Partien zeigen
continue = Weiterspielen
recover = In eine Kopie retten
ago-minutes = { $count ->
        [0] gerade eben
        [one] vor einer Minute
       *[other] vor { $count } Minuten
    }
ago-hours = vor { $count } Stunden
ago-days = vor { $count } Tagen
screen-replay = Nachspielen
replay-back = Einen Schritt zurück
replay-on = Einen Schritt vor
replay-step = Schritt { $step } von { $steps }
replay-dealt = Die Karten sind ausgeteilt.

## Set-up

screen-setup = Neue Partie
screen-rules = Regeln
start-game = Partie beginnen
real-cards = Eigene Karten
dealt-cards = Karten hier austeilen
about-real-cards = Ihr braucht zwei Blätter ohne Bilder. Das Programm führt Buch über Züge und Karten und prüft jedes Muster.
about-dealt-cards = Das Programm teilt aus, jede Hand bleibt hinter einem Vorhang. Allein spielst du gegen Computer und lässt die Figur für dich jonglieren.
players = Wer spielt mit?
about-players = Die Zahl ist das Niveau: die höchste je geflashte Ballzahl.
player-number = Spieler { $number }
level-word = Niveau
mathematician = Mathediplom
begins = Beginnt
remove-player = Diesen Platz entfernen
add-player = + Spieler
add-computer = + Computerspieler
kind-human = Jongliert selbst
kind-figure = Die Figur jongliert
kind-computer = Computer: { $skill }
house-rules = Hausregeln
house-going-out = Wie gewinnt man?
out-at-once = Sofort aus
out-by-extending = Aus durch Anlegen
about-at-once = Die letzte Karte gewinnt, mit Glück schon im ersten Zug.
about-by-extending = Nach dem Auslegen wird gezogen, also gewinnt nur, wer anlegt.
house-fewest = Mindestzahl an Karten beim Auslegen
house-draw = Karten, die man am Ende des Zugs zieht
house-rounds = Durchgänge, nach denen unerkannt ausgelegt wird: { $rounds }
house-repeats = Ein Muster abgewandelt wiederholen
repeats-last-resort = Nur notfalls
repeats-any-time = Jederzeit
house-hints = Hinweise auf die besten Züge
hints-on = Erlaubt
hints-off = Aus

## The table

turn-number = Zug { $turn }
game-over = Partie beendet
stock = Stoß
discards = Ablagestapel
no-melds = Hier werden die Muster ausliegen.
played = Schon gespielt:
winner-patterns = Die Muster dieser Partie nach { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    }. Tippe eines an, um es zu sehen.
contest = Anfechten
earlier-lay = Vorhin: { $lay }
which-pattern = Welches Muster ist das?
warming-up = Hier wird jongliert.
join = + Spieler
log = Verlauf
undo = Zurücknehmen
redo = Wiederherstellen
deal-now = Teilt je { $cards } Karten aus und deckt die oberste Karte des Stoßes auf.
wrong-guesses = Bisher falsch: { $guesses }
prompt-over = Noch eine Partie?
prompt-waits = Nach dem Zurücknehmen wartet { $name }, bis ihr weitermacht.
prompt-figure = Die Figur jongliert für { $name }. Tippt die Zahlen ein!
prompt-performing = { $name } jongliert. Wer nennt die Zahlen?
prompt-thinks = { $name } überlegt …
prompt-choosing = { $name }: auslegen, anlegen oder passen.
prompt-trick = { $name } zeigt einen Trick. Wer kennt den Namen?
prompt-swap = { $name } darf eine Karte nehmen und legt dann eine ab.
prompt-discard = { $name } muss eine Karte ablegen.
prompt-trick-swap = { $name } darf { $cards } ablegen und ebenso viele nehmen.
prompt-draw = { $name } hat angelegt und muss nicht ziehen.
choose-cards = Karten wählen
open-hand = Hand von { $name } öffnen
go-on = Weiter
juggles = Muster jonglieren
pass = Passen
trick = Trick
behind-curtain = Verdeckt probieren
masked-lay = Verdeckt eintippen
masked-unreadable = Das waren keine Karten. Es gibt A und 2 bis 10; für die Zehn geht auch T oder 0.
recognised-by = Erkannt von
not-recognised = Nicht erkannt
count-again = Nach einem Drop neu zählen
rounds-done = { $rounds } geschafft
give-up = Keine Ahnung
type-guess = Tipp eingeben
judge-guess = Tipp prüfen
guess-by = von
no-swap = Kein Tausch
swap-cards = { $cards } tauschen
no-draw = Keine Karte
draw-cards = { $cards } ziehen
rematch = Revanche
other-table = Mitspieler ändern
your-hand = Deine Hand

## Behind the curtain

curtain-of = Nur für { $name }
showing = { $name } deckt die Karten auf
hint-lay = Eintippen: 915
show-hints = Hinweise zeigen
new-or-extend = Neu auslegen oder anlegen
new-lay = Neu auslegen
row-empty = Tippe die Karten in der Reihenfolge an, in der du sie wirfst. Ihr Durchschnitt muss eine ganze Zahl sein.
row-empty-shown = Gib die Karten ein, wie sie liegen. Beim Anlegen gib das ganze neue Muster ein.
take-out = { $face } herausnehmen
your-hand-tap = Deine Hand: antippen oder ziehen
show-fresh = Zeig es mir
other-modification = Oder eine andere Abwandlung, in Worten
declare = Verdecken, jonglieren
lay-down = Auslegen
goes-back = Geht zurück
overrule = Trotzdem gelten lassen
face-down = Verdeckt liegt { $cards }, zu werfen als { $thrown }.
melds-are = Es liegen aus: { $melds }
task-take = Du darfst eine Karte nehmen und legst dann eine ab.
task-discard = Wähle { $cards } zum Ablegen.
discard = Ablegen
take-discard = Die offene { $face } nehmen
take-stock = Vom Stoß nehmen
close-curtain = Vorhang schließen
new-card = neu

## Beside the turns

undo-title = Diesen Schritt zurücknehmen?
undo-warning = Dieser Schritt hat eine verdeckte Karte gezeigt. Wer sie gesehen hat, kennt sie weiterhin.
undo-anyway = Trotzdem zurücknehmen
level-between-turns = Niveau (zwischen zwei Zügen)
correct-hand = Karten auf der Hand
correct-stock = Karten im Stoß
about-correct-stock = Der Ablagestapel gleicht den Unterschied aus.
draw-any-time = Eine Karte ziehen (mit weniger als 3)
skip = Zug von { $name } überspringen
leave = { $name } verlässt die Partie
about-join = Name und Niveau. Wer dazukommt, erhält eine Starthand vom Stoß.
deal-in = Karten geben
prompt-computers-guess = Der Computer versucht, das Muster von { $name } zu erkennen.
went-back = ging zurück
event-open-guess = { $name } rät { $guess }.
event-hint = { $name } gibt einen Hinweis: { $clue }.
event-gave-up = { $name } hat keine Idee.
event-came-back = { $name } ist wieder dabei und erhält Karten vom Stoß.
event-renamed = { $from } heißt jetzt { $to }.
event-turn-corrected = Zug { $turn } ist korrigiert: { $after } (Vorher: { $before })
event-again-from = Die Partie geht bei Zug { $turn } weiter.
clue-period = Periode { $period }
clue-highest = der höchste Wurf ist { $throw }
clue-next = danach kommt { $throw }
clues = Hinweise: { $clues }
refusal-name-taken = So heißt schon jemand anderes.
repeat-played = { $name } hat { $first } in Zug { $turn } gespielt.
repeat-played-as = { $thrown } ist dasselbe wie { $first }, das { $name } in Zug { $turn } gespielt hat.
repeat-used-up = Schon verbraucht: { $modifications }.
misfit = Dann passt Zug { $turn } nicht mehr: „{ $step }“
hints-suggested = Gut zu werfen und zu erraten
ask-hint = Hinweis erbitten
too-few-rounds = Zu wenige Durchgänge
take-top = Offene Karte nehmen
come-back = { $name } spielt wieder mit
rename = Umbenennen
add-to-meld = Füge deine Karten in das Muster ein.
fits-in-two-ways = Das ist auf mehr als eine Weise erlaubt.
thrown-in-two-ways = { $laid } ist ein Siteswap und darf auf mehr als eine Weise geworfen werden.
ask-cards = Welche Karten liegen da?
ask-target = Neu ausgelegt oder angelegt?
ask-to-throw = Was wirst du werfen?
ask-thrown = Was hat { $name } geworfen?
ask-first = Wer hat es zuerst genannt?
answer-extends = An { $meld } angelegt
answer-new-lay = Neu ausgelegt
answer-shouted = { $name }, laut
answer-typed = { $name }, getippt
throws-so-far = { $done ->
        [one] 1 Wurf
       *[other] { $done } Würfe
    }
throws-short = Gezählt wurden { $done } Würfe, aber { $rounds } Durchgänge dieser Karten brauchen { $needed }.
open-guesses = Bisher geraten: { $guesses }
match-score = Partie { $number } von { $games } – { $score }
match-won = { $names } { $count ->
        [one] gewinnt
       *[other] teilen sich
    } das Match – { $score }
correct-turn = Zug { $turn } korrigieren
save-correction = Korrektur übernehmen
nobody = Niemand
extends-meld = Es ist an { $meld } angelegt.
correct = Korrigieren
contest-turn = Zug { $turn } anfechten
log-corrected = In Zug { $turn } korrigiert. Vorher: { $before }
log-correction-undone = Diese Korrektur wurde zurückgenommen.
booked = Bisher verbucht: { $events }
play-lay = Muster
misfit-title = Noch ist nichts geändert
about-again-from = Wird neu gespielt, entfällt alles ab Zug { $turn }. Rückgängig holt es zurück.
correct-too = Auch Zug { $turn } korrigieren
again-from = Ab Zug { $turn } neu spielen
cards-are = Karten: { $cards }
other-throws = Nichts davon? Brich ab und tippe die Abzüge unter den Karten an.
count-ten = Zehn Würfe mehr
count-less = Eins weniger zählen
count-throws = Würfe zählen
about-count-throws = Für alle, die die Periode nicht kennen
throws-word = Würfe
end-guessing = Das Raten für alle beenden
next-game = Nächste Partie
game-of = Partie { $number }/{ $games }
performance-progress = So weit ist die Vorführung
skill-beginner = Anfänger
skill-club = Verein
skill-expert = Profi
field-name = Name
house-match = Eine Partie oder ein Match mit Punktestand
match-games = { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }
length-coming = Die Dauer einer Partie wird ermittelt …
length = Simulierte Partien dieses Tischs dauern meist { $least } bis { $most } Züge, etwa { $each } pro Kopf. Rechnet mit { $from } bis { $to } Minuten.
event-typed-first = Aber { $name } hatte das richtige Muster schon getippt.
judged-again = Getippte Tipps werden neu geprüft: { $guesses }. Passt keiner und hat niemand gerufen, gilt das Muster als nicht erkannt.
correction-pending = Die Korrektur von Zug { $turn } wird zusammen mit dieser übernommen.
choose-recogniser = Wer hat es erkannt?
event-declared-trick = { $name } hat dem Programm den Trick verraten.
event-trick-was = Der Trick war „{ $trick }“.
as-trick = als „{ $trick }“
declare-trick = Dem Programm verraten
name-trick = { $tries ->
    [1] Benennen (letzter Versuch)
   *[other] Benennen ({ $tries } Versuche)
}
pick-trick = Welchen Trick zeigst du?
pick-trick-unseen = Die anderen schauen weg.
which-trick = Welcher Trick ist das?
type-trick = Tippe einen Teil des Namens.
no-such-trick = So heißt kein Trick der Liste.
arms-trick = Als Trick …
watch-trick = Lass die Arme ohne Halt fließen, und wirf so ruhig wie im einfachen Muster.
watch-trick-of = Den Trick aus Zug { $turn } ansehen
event-guess-no-longer-right = Aber der Tipp { $guess } von { $name } passt nicht zu den gezeigten Karten.
match-so-far = { $done } von { $games } Partien gespielt – { $score }
saved-match = Match über { $games } Partien
saved-game-number = Partie { $number }
continue-match = Match fortsetzen
called-out-by = Gerufen von
correction-level = { $name } spielt ab diesem Zug auf Niveau { $level }.
correction-changes-nothing = Zug { $turn } ist schon so gebucht, also wurde nichts geändert.
correction-keeps-dealt-cards = Ausgeteilte Karten lassen sich nicht ändern; dies sind die gelegten Karten.
from-last-turn = Vom letzten Zug: { $draws }
spectators-guessed = { $count } im Publikum { $count ->
        [one] hat
       *[other] haben
    } getippt
about-starter = Wer kein Mathematikdiplom hat, beginnt.
setup-more = Mehr Auswahl
setup-has-house-rules = Diese Partie hat Hausregeln oder ist ein Match. Siehe „Mehr Auswahl“.
row-so-far = Weiter: Neu ausgelegt werden mindestens { $fewest } Karten.
