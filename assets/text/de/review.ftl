## The command

help-review = Was zeigt ein Jongliervideo?
help-review-file = Ein Video (dafür braucht es ffmpeg) oder eine .txt mit Ballspuren im Format MOT16
help-review-claim = Das Muster, das jongliert worden sein soll, mit bis zu 12 Würfen
help-review-balls = Wie viele Bälle, wenn kein Muster behauptet wird
help-review-fps = Bilder pro Sekunde der Spuren; ein Video hat seine eigenen Zeiten
review-balls-differ = { $claim } geht mit { $own } Bällen. Lass --balls weg: Das Muster sagt schon, wie viele es sind.

## What was seen

review-confirmed = Ja, { $pattern }
review-other = Nein, es war { $pattern }
review-neither = Keins davon, es war { $pattern }
review-read = Zu sehen: { $pattern }
review-cannot-tell = Nicht zu erkennen
review-rounds = Längster Lauf: { $rounds ->
        [one] 1 Durchgang
       *[other] { $rounds } Durchgänge
    }.
review-breaks = Abgerissen bei { $times }.
review-props-seen = { $props } gesehen.
review-jugglers = { $count } Leute jonglieren; beurteilt wird, wer am nächsten steht.
review-twins = Die Kamera kann { $twins } nicht ausschließen. Wer sicher sein will, achtet auf die Hände.
review-arms-unjudged = Ob sich die Arme wirklich kreuzen, muss der Tisch selbst sehen.
review-long-period = Eine Kamera kann Muster mit bis zu { $most } Würfen prüfen.
doubt-no-throws = In der Luft war nichts zu sehen. Hände und Würfe müssen im Bild sein, und Keulen oder Ringe musst du auswählen.
doubt-too-short = Es war zu wenig zu sehen. Nötig sind zwei Durchgänge und sechs Würfe am Stück.
doubt-missed-throws = Niedrige Würfe wurden vielleicht übersehen.
doubt-no-fit = Kein Muster passt gut zu den Würfen. Ein Muster mit mehr als fünf Würfen musst du angeben, ebenso Mills Mess, Keulen und Ringe.
doubt-spare-balls = Es waren mehr Bälle zu sehen, als das Muster hat.
doubt-other-order = Die Höhen passen zu einem Muster, die Reihenfolge der Bälle aber nicht.
doubt-hands-unseen = Die Bälle ließen sich nicht durch die Hände verfolgen, daher ist ihre Zahl unsicher. Nimm Bälle, die sich von Händen und Shirt abheben.
doubt-box = Es ist { $pattern } oder die Box. Bei { $pattern } geht die 1 nach dem hohen Wurf los, bei der Box gleichzeitig. Geh das Video Bild für Bild durch.
doubt-arms-may-cross = Vielleicht haben sich die Arme gekreuzt. War es Mills Mess oder Ähnliches, wähle Mills Mess.
doubt-alike = { $one } und { $other } passen etwa gleich gut. Mit mehr Durchgängen lassen sie sich vielleicht unterscheiden; sonst sieh dir die Hände in Zeitlupe an.
doubt-mostly = Ein großer Teil des Videos zeigt { $pattern }, aber nicht alles. Schneide es auf den Teil zu, der gemeint ist.
doubt-nothing-flies = Eine Kamera braucht mindestens einen Wurf der Höhe 3.
doubt-not-vanilla = Synchrone Würfe und Multiplexe lassen sich nicht lesen. Vergleiche das Video selbst mit der Figur.
hindrance-frame-rate = Es sind nur { $rate } Bilder pro Sekunde, nötig sind etwa 30. Viele Kameras werden bei wenig Licht langsamer.
hindrance-dark = Das Bild ist dunkel. Sorge für mehr Licht.
hindrance-faint = Die Bälle heben sich kaum ab. Nimm andere oder einen anderen Hintergrund.
hindrance-another-juggler = Im selben Teil des Bildes jongliert noch jemand. Richte die Kamera anders aus.

## What can go wrong

trouble-no-decoder = Videos und die Kamera brauchen das Programm ffmpeg, das im PATH nicht zu finden war. Installiere es mit „winget install ffmpeg“ unter Windows, „brew install ffmpeg“ auf dem Mac oder „sudo apt install ffmpeg“ unter Linux, und starte dieses Programm neu. Die Browser-Version braucht nichts.
trouble-no-file = Die Datei lässt sich nicht öffnen.
trouble-missing = Diese Datei gibt es nicht.
trouble-not-a-video = Das ist kein Video, das sich hier abspielen lässt. Falls doch eines: Kopiere es noch einmal, oder speichere es als MP4 in H.264.
trouble-too-long = Das Video ist länger als die Grenze von { $most } Minuten. Schneide es auf die Jonglage zu.
trouble-bytes = Das Video ist größer als die Grenze von { $most } GiB. Schneide es auf die Jonglage zu.
trouble-pixels = Das Bild ist größer als die Grenze von { $most } Pixeln je Seite.
trouble-hung = Der Decoder antwortet nicht mehr. Versuch es noch einmal, oder speichere das Video als MP4 in H.264.
trouble-no-tracks = Die Datei enthält keine Spuren. Jede Zeile muss frame,id,left,top,width,height sein.
trouble-big-tracks = Die Spuren sind größer als die Grenze von { $most } MiB.
trouble-track-line = Zeile { $line } ist nicht frame,id,left,top,width,height in einfachen Zahlen ohne Tausenderzeichen.
trouble-crowded = In Zeile { $line } hat ein Bild mehr als { $most } Bälle.
trouble-no-camera = Keine Kamera gefunden. Schließ eine an, oder öffne ein Video vom Handy.
trouble-camera-gone = Die Kamera liefert kein Bild und wurde ausgeschaltet. Prüfe, ob sie verbunden und erlaubt ist und ob kein anderes Programm sie benutzt.
trouble-not-recorded = Das Video ließ sich nicht aufnehmen.

## The review screen

screen-review = Video prüfen
review-invitation = Sieh, was wirklich jongliert wurde
review-how = Filme von vorn, mit den Händen und dem höchsten Wurf im Bild. Die Antwort ist ein Rat: Das letzte Wort hat der Tisch.
review-drop = Du kannst ein Video auch auf dieses Fenster ziehen.
review-reading = Video wird gesichtet …
review-thinking = Wird verglichen …
review-claim = Behauptetes Muster
review-second-claim = Oder war es
review-other-clip = Anderes Video
review-keep = Behalten
review-save = Mit Urteil speichern
review-save-long = Nur die ersten { $minutes } Minuten der Jonglage wurden gespeichert.
error-no-encoder = Dieser Browser konnte das Video nicht erstellen.
review-judged = Beurteilt
review-judge-this = Hier beurteilen
review-round = { $done ->
        [one] 1 Durchgang
       *[other] { $done } Durchgänge
    }
review-claimed = Behauptet
review-seen = Gesehen
review-table-decides = Das ist ein Rat. Der Zug gilt, solange der Tisch ihn nicht korrigiert.
review-parting = Bei Wurf { $throw } hat { $first } eine { $one } und { $second } eine { $other }.
review-show-parting = Diesen Wurf zeigen
review-needs-claim = Tippe das Muster ein, dann jongliert es die Figur neben dem Video.
review-line-up = Von Hand angleichen
review-mark-first = Tippe, wenn eine { $value } die Hand verlässt. Zeitlupe und Einzelbilder helfen.
review-mark-second = Tippe noch einmal, wenn diese { $value } einen Durchgang später losfliegt.
review-mark = Jetzt
review-other-hand = Andere Hand
review-lined-up = Von Hand angeglichen.
review-frame-back = Ein Bild zurück
review-frame-on = Ein Bild weiter
review-timeline = Stelle im Video
review-tab-result = Ergebnis
review-tab-claims = Muster
review-tab-line-up = Angleichen
review-turn = Zug { $turn } · { $name }
review-take = Aufnahme { $number }
review-takes = Videos von heute
review-takes-desktop = Sie bleiben auf diesem Rechner, belegen höchstens 2 GiB und werden nach 12 Stunden gelöscht, wenn du sie nicht behältst.
review-takes-browser = Sie bleiben in diesem Tab, belegen höchstens 200 MiB und gehen mit ihm, wenn du sie nicht behältst.
review-delete = Alle löschen
review-delete-really = Wirklich alle löschen
big-screen-video = Video: ein Rat an den Tisch
big-screen-claimed = Behauptet: { $pattern }

## The camera

camera = Kamera
camera-for-a-clip = Video aufnehmen
camera-for-the-game = Spiel filmen
camera-about-game = Jede Vorführung wird aufgenommen, und ihre Durchgänge zählen sich selbst. „Anfechten“ öffnet ihr Video.
camera-off = Kamera aus
camera-next = Andere Kamera
camera-start = Aufnahme starten
camera-stop = Stoppen und prüfen
camera-done = Fertig
camera-starting = Kamera startet …
camera-is-on = Kamera an
camera-is-recording = Aufnahme
set-up-untried = Stell dich in den Rahmen, und jongliere ein paar deiner höchsten Würfe.
set-up-top = Die Würfe verlassen das Bild. Neige die Kamera nach oben, oder geh zurück.
set-up-hands = Die Hände sind abgeschnitten. Neige die Kamera nach unten, oder geh zurück.
set-up-centre = Geh in die Mitte des Bildes.
set-up-far = Die Bälle sind winzig. Komm näher.
set-up-good = Gut im Bild.

## From a phone

phone-send-clip = Video senden
phone-clip-of = Filme mit deiner Kamera-App, von vorn. Welchen Zug zeigt das Video?
phone-clip-sending = Wird gesendet. Lass diese Seite offen.
phone-clip-sent = Gesendet. Am Laptop öffnet „Anfechten“ das Video.
phone-clip-failed = Das Video kam nicht an. Geh näher ans Netz, und sende es noch einmal.
denied-big-clip = Das Video ist größer als { $most } MiB. Schneide es auf die Jonglage zu.
denied-no-clip = Diese Datei ist kein Video.
denied-no-room = Der Laptop konnte das Video nicht speichern.
trouble-camera-refused = Der Browser erlaubt dieser Seite die Kamera nicht. Erlaube sie in den Einstellungen der Seite, neben der Adresse, und versuche es noch einmal.
review-tap-to-read = Tippen, um den Clip zu lesen
