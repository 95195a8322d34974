## Every screen

game-name = Site-Swap-Rommé
back = Zurück
close = Schließen
cancel = Abbrechen
quit = Beenden
fullscreen = Vollbild
theme = Dunkel oder hell
keys = Tasten
key-space = Leertaste
key-orbit = Ziehen, Umschalt + Pfeile
key-zoom = Rad, zwei Finger, + −
keys-type = Einfach ein Muster oder Karten tippen
keys-pause = Anhalten und weiter
keys-step = Einen Takt zurück oder vor
keys-speed = Schneller oder langsamer
keys-orbit = Um die Figur gehen; Doppelklick setzt zurück
keys-zoom = Zoomen
keys-tab = Zum nächsten Element gehen und es drücken
keys-escape = Ein Feld verlassen, dann die Seite; eine Partie nur mit dem Pfeil
trouble-newer = { $file } stammt von einer neueren Version. Die Datei bleibt unberührt, Änderungen werden also nicht behalten.
trouble-set-aside = Eine beschädigte Datei wurde als { $file } aufgehoben. Das Programm startet ohne sie.
trouble-unreadable = { $file } ließ sich nicht lesen: { $cause }

## Start

tagline = Karten als Siteswap auslegen, jonglieren und die anderen raten lassen.
credit = Ein Spiel aus der deutschen Jonglierszene, zuerst 1998 in Erlangen gespielt: jongl.de
screen-watch = Muster ansehen
screen-judge = Karten prüfen
about-judge = Streit klären: Ist es erlaubt, und wer hat recht?

## The stage

play = Abspielen
pause = Anhalten
step-back = Einen Takt zurück
step-on = Einen Takt vor
scrub = Zeitpunkt
speed = Zeitlupe
view-front = Von vorn
view-eyes = Eigene Sicht
colour-ball = Farbe je Ball
colour-orbit = Farbe je Orbit
show-trails = Spuren
show-numbers = Zahlen
show-ladder = Leiter
hand-right = rechte Hand
hand-left = linke Hand
role-laid = Ausgelegt
role-thrown = Geworfen
role-guess = Tipp
export-png = Bild speichern
export-gif = GIF speichern
exporting = Wird gespeichert …
export-busy = Ein anderer Export läuft noch.

## Watch

field-pattern = Muster
hint-pattern = Siteswap eintippen
height = { $metres } m hoch
tempo = Tempo: { $beats } Takte pro Sekunde
dwell = Zeit in der Hand: { $beats } Takte
automatic = Auto

## Judge

field-cards = Karten in ihrer Reihenfolge
hint-cards = Tippen oder antippen: 915
field-level = Niveau: höchste je geflashte Ballzahl
hint-extends = optional: die Karten davor
hint-thrown = optional: was jongliert wurde
hint-guess = optional: was gerufen wurde
tapping-meld = Angetippte Karten gehen jetzt nach „Angelegt an“.
card-name = Karte { $face }
take-back = Letzte Karte zurücknehmen
clear = Neu anfangen
switch-subtraction = Diesen Abzug ein- oder ausschalten
judge-invitation = Welche Karten wurden ausgelegt?
judge-examples = Tippe sie ein oder an. Oder probiere eines davon:
example-handicap = 915 für jemanden, der vier Bälle geflasht hat
example-clash = Was stimmt an 543 nicht?
example-guess = 741 wurde geworfen, und jemand ruft 714
example-extension = Wird aus 915, geworfen als 612, ein 6312?
still-showing = Die Bühne zeigt noch { $pattern }.

## Variations

props-balls = Bälle
props-clubs = Keulen
props-rings = Ringe
arms-usual = Normal
arms-reverse = Reverse
arms-mills-mess = Mills Mess
mirrored = Gespiegelt
thrown-twos = 2er werfen
keys-everywhere = Überall
keys-figure = Mit einer Figur
keys-table = Am Tisch
keys-obvious = Der gelbe Knopf
keys-open = Die Hand öffnen
keys-round = Einen Durchgang zählen
keys-ended = Alle Durchgänge geschafft; nicht erkannt
keys-on-buttons = Jede weitere Taste steht auf ihrem Knopf.
quality = Bildqualität
quality-automatic = Automatisch
quality-fast = Schnell
quality-fine = Fein
about-quality = Fein hat weiche Schatten. Automatisch ist Fein am Computer und Schnell auf Handy oder Tablet.
menu = Menü
theme-dark = Dunkel
theme-light = Hell
erase = Löschen
share = Teilen
link-copy = Link kopieren
link-send = Link senden
link-unusable = Dieser Link lässt sich nicht öffnen, weil „{ $setting }“ unverständlich ist.
open-file = Datei öffnen …
trouble-not-saved = { $file } lässt sich nicht speichern: { $cause }. Das Speichern wird laufend neu versucht.
trouble-held = Eine andere Kopie des Programms blockiert { $file }. Das Speichern wird laufend neu versucht.
tab-cards = Karten
tab-more = Tipp …
tab-figure = Figur
open = Öffnen
filter = Filter
save-as-file = Als Datei speichern
delete = Löschen …
delete-really = Diese Partie löschen
about-delete = Das lässt sich nicht rückgängig machen.
keep-game = Zu den gespeicherten Partien
keep-and-continue = Diese Partie fortsetzen
saves-in-browser = Jeder Schritt wird in diesem Browser gespeichert. Eine Datei bewahrt deine Partien dauerhaft und bringt sie auf ein anderes Gerät.
generator-summary = { $balls } · bis { $throw } · Periode { $period } ✎
tab-level = Niveau { $level }
field-extends-short = Angelegt an
optional = optional
reopen-game = Zum Korrigieren am Tisch öffnen
width = Breite: { $percent } %
start-again = Einsammeln und neu beginnen
sound-on = Ton an
sound-off = Ton aus
figure-number = Figur { $number }
figure-of = Figur von { $name }
export-mp4 = Video speichern
export-as-jml = Für Juggling Lab speichern
delete-counts = Diese Partie zählt in der Tabelle des Abends oder bei den Punkten des Publikums.
delete-with-results = Löschen und nicht mehr zählen
delete-keep-results = Löschen, aber weiter zählen
delete-from-match = Das Match verliert diese Partie; sie kann dann neu gespielt werden.
save-backup = Alles in einer Datei sichern
saves-may-be-lost = Dieser Browser kann deine Partien und Fortschritte löschen; Safari tut das nach einer Woche ohne Besuch. Sichere alles in einer Datei. Füge die Seite dann über das Teilen-Menü zum Home-Bildschirm hinzu und öffne die Datei dort.
backup-too-big = Alles zusammen ist größer als die { $most } MiB, die sich wieder öffnen lassen. Lösche alte Partien oder speichere sie einzeln.
backup-taken-in = Favoriten, Fortschritte und Einstellungen der Sicherung wurden übernommen, dazu { $count ->
        [0] keine neue Partie
        [one] 1 Partie
       *[other] { $count } Partien
    }.
backup-newer = Diese Sicherung stammt von einer neueren Version. Aktualisiere das Programm, um sie zu öffnen.
backup-damaged = Diese Sicherung ist beschädigt ({ $cause }).
keep-data-safe = Der Browser kann deine Partien löschen. Jetzt sichern …
link-not-copied = Der Link ließ sich nicht kopieren, weil die Zwischenablage hier gesperrt ist: { $link }
more-notices = { $text } (und { $count } weitere)
judged-as = Geprüft als { $assumptions }.
assumed-new-lay = neues Muster
assumed-extension = Anlegen an { $meld }
assumed-level = auf Niveau { $level }
assumed-thrown = geworfen als { $thrown }
assumed-usual-subtractions = mit den üblichen Abzügen
assumed-fewest = mit mindestens { $cards } laut Hausregel
assumed-unplayed = noch nicht gespielt
judge-as-new-lay = Nicht an { $meld } angelegt
figure-choose = Andere Figur …
more-commands = Mehr
