## Understanding a pattern

tab-view = Ansicht
tab-style = Stil
ground-state = Grundzustand.
excited-state = Angeregt.
prime = Prim: Kein Zustand kommt doppelt vor.
composite = Nicht prim: besteht aus { $parts }.
parts = Seine Teile
orbits = Orbits
orbits-alone = Jeder Orbit allein
how-to-start = Zum Start: { $right } rechts und { $left } links; { $first ->
    [right] rechts fängt an
    [left] links fängt an
    *[other] beide werfen zugleich
    }.
way-in = Einstieg aus { $basic }: Wirf { $throws }, dann { $pattern }.
way-out = Ausstieg zu { $basic }: Wirf { $throws } nach { $pattern }.
way-direct = Aus { $basic } geht es direkt in { $pattern } und zurück.
from-the-basic-pattern = Aus dem Grundmuster
juggle-in-and-out = ▶ Ein- und Ausstieg zeigen
easier-handicaps = Leichter: die Abzüge des Spiels
easier-orbits = Leichter: ohne einen Orbit
states = Der Zustand vor jedem Wurf
about-states = Ein Zustand zählt für jeden kommenden Takt die Requisiten, die dann zu werfen sind.
nothing-to-learn = Dafür braucht es einen Siteswap mit mindestens einem Ball.

## Links

link-copied = Der Link ist kopiert.
link-without-clubs = Juggling Lab kennt keine Keulen; der Link zeigt Bälle.
settings-ignored = Nicht umgesetzt: { $settings }
favourite = Als Favorit merken

## Finding patterns

screen-finder = Muster finden
tab-library = Sammlung
tab-favourites = Favoriten
tab-generator = Generator
tab-file = Aus Datei
field-search = Suche
hint-search = Ein Name oder ein paar Zahlen
all-balls = Alle Bälle
any-difficulty = Jede Stufe
nothing-found = Nichts passt dazu.
no-favourites = Tippe bei einem Muster auf ☆, um es hier zu behalten.
open-in-watch = Ansehen
no-file-dialog = Dieses System zeigt keinen Dialog. Tippe den Pfad der Datei, oder zieh sie auf dieses Fenster.
field-file = Datei
hint-file = oder Pfad eintippen
about-file = Eine Liste von Juggling Lab (.jml) oder Text mit einem Muster je Zeile und vielleicht einem Namen. Auch Partien und Favoriten lassen sich hier öffnen.
list-other-notation = Die Schreibweise „{ $name }“ wird nicht unterstützt.
list-too-big = Die Liste überschreitet die Grenze von { $size } MiB oder { $entries } Einträgen.
list-bad-xml = Das XML ist beschädigt: { $cause }
generator-balls = Bälle
generator-max-throw = Höchster Wurf
generator-period = Periode
generator-with = Muss enthalten
generator-without = Darf nicht enthalten
generator-ground = Grundzustand
generator-prime = Prim
generator-found = { $count ->
        [0] So ein Muster gibt es nicht.
        [one] Es gibt ein Muster.
       *[other] Es gibt { $count } Muster.
    }
generator-searching = Bisher { $count }, etwa { $percent } % durchsucht …
generator-cancelled = Abgebrochen; gefundene Muster: { $count }.
generator-again = Neu suchen
generator-full = Das sind die ersten { $count }; der Befehl generate nennt alle.
runs-not-plain = Ein Filter besteht aus einfachen Würfen wie 5 oder 41.

## The trainer

screen-trainer = Trainer
trainer-field = Die Zahlen, egal ab welcher
trainer-right = Richtig: { $pattern }!
trainer-shown = Es ist { $pattern }.
trainer-wrong = Es ist nicht { $guess }. Vergleiche beide und versuch es noch einmal.
trainer-next = Nächstes Muster
trainer-hint = Hinweis ({ $given } von { $all })
trainer-show = Auflösen
trainer-balls = Es hat { $balls }.
trainer-period = Seine Periode ist { $period }.
trainer-slow = Es läuft jetzt langsamer.
trainer-colours = Jeder Ball hat jetzt seine Farbe.
trainer-number = Sein höchster Wurf ist eine { $number }.
trainer-grade = Stufe { $grade }
trainer-score = { $right } von { $asked } auf Anhieb · { $streak } in Folge, Rekord { $best }
trainer-missed = { $count ->
        [0] Kein verpasstes Muster wartet.
        [one] Ein verpasstes Muster kommt wieder.
       *[other] { $count } verpasste Muster kommen wieder.
    }
orbits-alone-easier = Leichter: jeder Orbit ohne den anderen
file-not-kept = Sie lässt sich nicht ablegen: { $cause }
game-kept = Die Partie steht jetzt bei den gespeicherten.
storage-full = der Speicher dieses Browsers ist voll; lösche einige gespeicherte Partien
storage-refused = dieser Browser erlaubt kein Speichern
save = Speichern
favourites-newer = Diese Datei stammt von einer neueren Version. Aktualisiere das Programm, um sie zu öffnen.
favourites-damaged = Diese Listendatei ist beschädigt ({ $cause }).

## Eine Liste lesen

list-not-text = Das ist keine Textdatei, oder ihre Kodierung ist nicht vermerkt. Speichere die Liste aus einer Tabelle als CSV in UTF-8.
list-empty = Das ist keine Musterliste: In keiner Spalte stehen Muster.
list-json = { $file ->
    [settings] Das sind die Einstellungen dieses Programms
    [game] Das ist eine gespeicherte Partie
    [trainer] Das ist der Fortschritt im Trainer
    [lessons] Das ist der Fortschritt in den Lektionen
    [notes] Das sind die Notizen zu gespeicherten Partien
    [evening] Das ist die Datei einer Veranstaltung
    [backup] Das ist eine Sicherung, die die App öffnet,
   *[other] Das ist JSON
} und keine Musterliste.
list-column = Spalte { $number }
list-titled-column = Spalte { $number }, „{ $title }“
list-which-column = Es ist unklar, in welcher Spalte die Muster stehen. In Frage kommen: { $columns }.
list-no-such-column = Diese Spalte hat die Liste nicht. Sie hat: { $columns }.
list-without-columns = Diese Art Liste hat keine Spalten zur Auswahl.
list-ask-column = In welcher Spalte stehen die Muster?
list-other-column = Andere Spalte
list-needs-a-header = Schreibe „Siteswap“ über die richtige und öffne die Liste noch einmal.
list-no-pattern = Dieser Eintrag hat kein Muster.
list-lost-zero = { $fault } Hat eine Tabelle eine 0 verschluckt? { $pattern } geht.
tab-edit = Ändern
