## Joining

phone-code = Der Code auf der Leinwand
phone-name = Dein Name
phone-mathematician = Ich habe ein Mathediplom
phone-play = Ich will mitspielen
phone-watch = Ich schaue zu und rate mit
phone-leave = Abmelden
phone-leave-really = Dieses Handy hat dann keinen Platz und keine Punkte mehr. Du kannst wieder beitreten.
phone-offline = Keine Verbindung zur Spielleitung. Neuer Versuch …
phone-no-game = Es läuft noch keine Partie.
phone-waiting = Warte, bis die Spielleitung dich aufnimmt. Deine Nummer ist { $number }.
phone-admitted = Du bist dabei. Deine Karten kommen, sobald die Spielleitung dir welche gibt.
phone-watching = Du bist im Publikum und hast { $points }.

## Without encryption

phone-unencrypted = { $why } Deine Karten bleiben auf dem Laptop, außer die Spielleitung lässt dieses Handy unverschlüsselt spielen.
phone-no-webrtc = Dieser Browser kann die Verbindung nicht verschlüsseln, weil er kein WebRTC hat. Versuche einen anderen Browser.
phone-blocked = Die verschlüsselte Verbindung kommt nicht durch. Vielleicht sperrt sie ein VPN auf diesem Handy oder die Firewall des Laptops.
phone-no-key = Dieses Handy ist unverschlüsselt beigetreten. Tritt unter demselben Namen neu bei, dann wird verschlüsselt.
phone-join-again = Neu beitreten
phone-plays-on-laptop = Du bist dabei und spielst am Laptop.
phone-unencrypted-allowed = Nicht verschlüsselt: Wer in diesem Netz mitliest, kann deine Karten sehen.
denied-needs-encryption = Dieses Handy darf nicht unverschlüsselt spielen.

## Playing

phone-hand-tap = Tippe auf deine Handkarten. Tippe eine Karte in der Reihe an, um sie zurückzunehmen.
phone-cards-tap = Tippe deine Karten ein. Tippe eine Karte in der Reihe an, um sie zurückzunehmen.
phone-row-empty = Deine Auslage, in der Reihenfolge der Würfe
phone-row-help = Neue Karten kommen an den Strich. Die Pfeile verschieben ihn.
phone-left = Strich nach links
phone-right = Strich nach rechts
phone-clear = Leeren
phone-hints = Hinweise
phone-preview = Ansehen
recognised-by-name = Erkannt von { $name }
phone-revealing = Schau auf die Leinwand!
phone-skip-reveal = Ergebnis gleich hier zeigen
phone-table = Der Tisch

## Guessing

phone-guess = Raten
phone-erase = Letzte Zahl löschen
phone-guesses-left = Rate die Würfe: a ist ein Zehner, b ein Elfer. Noch { $count ->
    [one] ein Versuch
   *[other] { $count } Versuche
}.
phone-shout = Ruf deinen Tipp laut.
phone-guess-along = Dein letzter Tipp vor dem Aufdecken zählt. a ist ein Zehner-Wurf, b ein Elfer.
phone-bet-open = Dein Tipp: { $guess }
phone-bet-right = Dein Tipp { $guess } war richtig!
phone-bet-wrong = Dein Tipp { $guess } war falsch.

## Refusals

denied-malformed = Die Spielleitung kann diese Anfrage nicht lesen ({ $cause }). Lade die Seite neu.
denied-too-big = Eine Anfrage darf höchstens { $most } Bytes haben.
denied-foreign = Das darf nur die Seite des Spiels. Öffne sie über die Zahlenadresse, die die Spielleitung zeigt.
denied-code = Das ist nicht der Code dieses Abends.
denied-token = Dieses Handy ist nicht mehr angemeldet. Tritt neu bei.
denied-full = Der Raum ist voll: { $most } Handys sind angemeldet.
denied-too-fast = Nicht so schnell. Versuch es gleich noch einmal.
denied-busy = Das Programm der Spielleitung hat nicht geantwortet. Versuch es noch einmal.
denied-stale = Zu spät: Die Partie ist schon weiter.
denied-not-yours = Das steht dir gerade nicht zu.
denied-not-plain = Ein Tipp ist eine Reihe von höchstens 80 Zahlen.
denied-already-guessed = Das wurde schon geraten und war falsch.
denied-no-guesses = Ein Handy hat { $most } Versuche je Muster. Ruf weitere laut.
denied-lay = Diese Auslage ist nicht erlaubt.
phone-your-turn = Du bist dran: auslegen, anlegen oder passen
phone-figure-for-you = Die Figur jongliert für dich
phone-juggle-now = Jongliere jetzt, dann tippe, wie es ausging
phone-show-now = Deck deine Karten auf
phone-discard-now = Leg jetzt eine Karte ab
phone-may-swap = Du darfst Karten tauschen
phone-may-draw = Du hast angelegt und musst nicht ziehen
phone-choose-level = Wähle zuerst dein Niveau.
phone-in-safari = Aus dem Kontrollzentrum gescannt? Öffne die Seite zuerst mit dem Kompass in Safari, sonst vergisst das Handy seinen Platz.
phone-left-game = Du hast diese Partie verlassen. Die Spielleitung kann dir wieder Karten geben.
phone-type-lay = Karten jetzt eingeben
phone-correct = Eines meiner Muster korrigieren
phone-goes-back-really = Die Karten gehen dann zurück auf deine Hand, und dein Zug ist vorbei.
phone-wrong = { $guess } war falsch.
phone-noted = { $guess } zählt, wenn es sich als richtig herausstellt.
phone-bets-closed = Diese Karten waren schon zu sehen; Tipps zählen nicht mehr.
phone-tally = { $tally }, { $recognised } erkannt
denied-misfit = { $misfit } Nichts wurde geändert. Ihr könnt es am Laptop im Verlauf klären.
denied-guessed-first = Das wurde schon geraten.
phone-quiz = Welches Muster läuft auf der Leinwand?
phone-quiz-answer = Es war { $answer }.
phone-figure = Figur wählen
denied-too-late = Die Zeit ist um.
phone-overrule-really = Nur wenn die Runde einverstanden ist. Die Karten werden dann gegen das Urteil ausgelegt, und alle erfahren es.
phone-minutes-left = { $round }: noch { $minutes } Min.
phone-on-roster = Du stehst auf der Turnierliste.
phone-next-round = Du spielst ab der nächsten Runde mit.
phone-no-table = In dieser Runde hast du keinen Tisch. Rate mit!
phone-your-table = Du spielst hier: { $table }
phone-begins = { $name } beginnt.
phone-on-stage = Dein Tisch spielt auf der Leinwand.
phone-result-sent = { $name } hat das Ergebnis gesendet. Die Turnierleitung muss es noch bestätigen.
phone-send-result = Ergebnis senden
phone-cards-left = Wie viele Karten hat jede Person noch? Die wenigsten gewinnen.
phone-did-not-finish = früher weg
phone-agree-to-video = Ich darf ins Video des Abends
