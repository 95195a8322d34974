## The big screen
big-screen = Leinwand
big-screen-leave = Verlassen (Esc)
announce-turn = { $name } ist dran
announce-figure = Die Figur jongliert für { $name }
rounds-so-far = Durchgang { $done } von { $rounds }
scan-to-join = Scannen und mitspielen oder mitraten
quiz-answer = Es war …
best-lay = Eine der besten Auslagen des Abends
standings = Tabelle
standings-after = Tabelle nach { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
}
best-guessers = Die Besten im Publikum
wins = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
points = { $count ->
    [one] 1 Punkt
   *[other] { $count } Punkte
}
tally = { $wins }, { $cards } ausgelegt

## The lobby
screen-lobby = Spieleabend
about-lobby = Eine Leinwand, und die Karten auf den Handys
lobby = Abend
lobby-waiting = Abend ({ $count })
to-the-table = Zum Tisch
phones = Handys
phones-off = Aus
phones-on = An
about-phones = Alle scannen einen Code und haben ihre Karten im Browser des Handys. Alle Geräte müssen im selben Netz sein; der Hotspot eines Handys genügt.
about-encryption = Die Karten werden verschlüsselt übertragen. Wer den Verkehr im Netz verändern kann, könnte aber die Seite der Handys verändern.
network = Netz
network-only-here = Kein Handy kann diese Adresse erreichen. Verbinde dich mit einem WLAN oder Hotspot und wähle es hier.
network-gone = Dieser Rechner ist nicht mehr in diesem Netz. Wähle ein anderes.
cannot-connect = Handys kommen nicht durch?
try-same-network = Bring Handy und Rechner ins selbe WLAN und wähle dieses Netz unter dem Code.
try-hotspot = Gastnetze in Hallen und Hotels trennen die Geräte oft voneinander. Schalte den Hotspot eines Handys ein und verbinde alle damit, auch diesen Rechner. Internet braucht es nicht.
try-mobile-data = Meldet ein Handy, das Netz habe kein Internet: verbunden bleiben, mobile Daten und VPN ausschalten.
try-firewall = Lass dieses Programm durch die Firewall des Rechners: Port { $port }, für TCP und UDP.
try-http = Tippe die Adresse mit http ein, nicht mit https: http://{ $address }
listen-in-use = Port { $port } ist belegt, vielleicht von einem zweiten Fenster dieses Programms. Schließe es oder starte mit „host --port“ und einer anderen Zahl.
listen-not-ours = { $address } ist keine Adresse dieses Rechners.
listen-failed = Handys lassen sich auf { $address } nicht bedienen: { $cause }
guests = Gäste
guests-none = Wer den Code scannt, erscheint hier. Du entscheidest, wer mitspielt.
guests-waiting = Wollen mitspielen
guests-spectators = { $count } im Publikum
guest-admit = Aufnehmen
guest-more = Mehr
guest-remove = Dieses Handy abmelden
guest-to-audience = Ins Publikum schicken
guest-hand-over = Diesem Handy den Platz von { $name } geben
guest-online = online
guest-offline = offline
guest-about = Nr. { $number } · { $level } · { $state }
guest-hand-on-laptop = Dieses Handy verschlüsselt nicht, darum bleiben seine Karten auf dem Laptop. { $why }
guest-no-webrtc = Sein Browser hat kein WebRTC; ein anderer vielleicht schon.
guest-blocked = Seine Pakete kommen nicht an: Lass UDP-Port { $port } durch die Firewall und schalte das VPN des Handys aus.
guest-no-key = Es ist unverschlüsselt beigetreten. Lass es unter demselben Namen neu beitreten.
guest-unencrypted = Dieses Handy darf unverschlüsselt spielen.
allow-unencrypted = Unverschlüsselt erlauben
require-encryption = Wieder Verschlüsselung verlangen
ask-allow-unencrypted = Das Handy von { $name } unverschlüsselt spielen lassen?
about-allow-unencrypted = Wer in diesem Netz mitliest, kann dann die Karten von { $name } sehen und auf diesem Platz spielen. Erlaube es nur, wenn das Handy von { $name } selbst sagt, dass es nicht verschlüsseln kann.
allow-unencrypted-really = Erlauben
new-evening = Neuer Abend
about-new-evening = Das leert die Tabelle, meldet alle Handys ab und erzeugt einen neuen Code. Gespeicherte Partien bleiben.
new-evening-really = Neuen Abend beginnen
second-window = Als zweites Fenster
this-window = In diesem Fenster (F5)
monitor = Bildschirm
laptop-is-public = Das Publikum sieht dieses Fenster
may-sleep = Das System hält den Bildschirm nicht wach. Schalte den Bildschirmschoner selbst aus.
show = Show
show-between = Zwischen Partien
show-now = Jetzt, als Pause
event-title = Titel des Abends
programme = Muster aus
programme-library = Sammlung
programme-favourites = Favoriten
programme-list = Liste
programme-read = Die Show hat { $count ->
    [one] 1 Muster
   *[other] { $count } Muster
} aus deiner Liste.
programme-no-favourites = Es gibt noch keine Favoriten.
programme-unusable = { $why } Die Show nimmt stattdessen die Sammlung.

## At the table
plays-on-phone = { $name } spielt am Handy.
seat-to-laptop = Diesen Platz an den Laptop holen
shouted-first = Zuerst gerufen hat
exposed-title = Das Publikum sieht diesen Bildschirm
exposed-warning = Schalte den Beamer dunkel oder decke ihn ab, bevor die Karten von { $name } erscheinen.
exposed-anyway = Karten zeigen
announce-juggles = { $name } jongliert
monitor-missing = Fehlt der Beamer? Schließe ihn an und starte das Programm neu. Partie und Handys kommen zurück.
guests-playing = Spielen mit
programme-skips = Die Show überspringt { $count ->
    [one] einen Eintrag, der sich nicht jonglieren lässt
   *[other] { $count } Einträge, die sich nicht jonglieren lassen
}, zuerst „{ $first }“.
about-lobby-browser = Eine Leinwand für die Partie und eine Show dazwischen
big-screen-open = Leinwand öffnen
phones-need-the-desktop = Damit alle ihre Karten auf dem eigenen Handy halten können, braucht es das Desktop-Programm als Gastgeber.
phone-is-away = Das Handy von { $name } ist gesperrt oder nicht erreichbar. Bitte Bescheid sagen.
about-guest-remove = Seine Publikumspunkte gehen verloren. Wer mitspielt, behält Platz und Wertung und kann wieder aufgenommen werden.
guest-remove-really = Abmelden
same-person = Ist das wieder { $name }?
about-same-person = Handy Nr. { $number } trägt den Namen von jemandem, der heute schon gespielt hat. Ist es dieselbe Person, erhält es Platz, Karten und Wertung von { $name }.
same-person-yes = Ja, dieselbe Person
same-person-no = Nein, jemand anderes
about-rename = Platz und Wertung bleiben erhalten.
count-past-games = { $games ->
    [one] Auch 1 Partie eines früheren Tages werten
   *[other] Auch { $games } Partien früherer Tage werten
}
ask-guest-remove = Das Handy von { $name } abmelden?

## Die Momente auf der Leinwand
big-screen-turn = Du bist dran.
big-screen-what = Was ist das?
big-screen-trick = zeigt einen Trick. Wer kennt ihn?
big-screen-name-trick = Trick benennen
big-screen-of = von { $rounds }
big-screen-guesses = { $count ->
    [one] 1 Tipp
   *[other] { $count } Tipps
} aus dem Saal
big-screen-wrong = Nein, { $name }!
big-screen-has-it = { $name } hat’s!
big-screen-rounds = { $rounds ->
    [one] Geschafft!
   *[other] { $rounds } Durchgänge!
}
big-screen-knew = { $percent } % im Saal wussten es
big-screen-dropped = Drop!
big-screen-counting-again = Es wird neu gezählt.
big-screen-nobody = Niemand hat’s
big-screen-goes-back = { $name } nimmt die Karten zurück
big-screen-allowed = Erlaubt
big-screen-rule = Regel { $number }
big-screen-on-the-table = Auf dem Tisch
big-screen-wins = { $count ->
    [one] gewinnt!
   *[other] gewinnen!
}
big-screen-won-with = { $lays ->
    [one] 1 Auslage
   *[other] { $lays } Auslagen
} in { $turns ->
    [one] 1 Zug
   *[other] { $turns } Zügen
}
big-screen-after-games = Nach { $games ->
    [one] 1 Spiel
   *[other] { $games } Spielen
}
big-screen-hardest = Schwerste Auslage des Abends
big-screen-column-wins = Siege
big-screen-column-cards = Karten
big-screen-column-recognised = Erkannt
big-screen-column-points = Punkte
big-screen-quiz = Quiz
big-screen-answer-on-phones = Antworte auf dem Handy!
big-screen-shout = Ruft es rein!
big-screen-seconds = Sekunden
big-screen-how-guessed = So hat der Saal getippt
big-screen-fewest-cards = Die Zeit ist um, und die wenigsten Karten gewinnen.
big-screen-new-pattern = Nennt die Zahlen! Das Muster hat { $fewest } bis { $most }. Je höher der Wurf, desto höher die Zahl.
big-screen-new-or-extended = Es ist ein neues Muster oder eins vom Tisch mit mehr Karten.
big-screen-replay = { $name } in Zeitlupe
how-to-play = So geht’s · { $number }/{ $all }
how-numbers-title = Karten sind Würfe
how-numbers = Je höher die Zahl, desto höher der Wurf. Ungerade Zahlen kreuzen, gerade bleiben auf ihrer Seite. Die Hände wechseln sich ab, die Karten wiederholen sich.
how-game-title = Jonglieren und raten
how-game = Man jongliert seine verdeckten Karten, bis jemand am Tisch die Zahlen nennt. Dann werden sie ausgelegt. Wer keine mehr hat, gewinnt.
how-guess-title = Ratet mit!
how-guess-on-phone = Die 1 wird übergeben, die 2 gehalten, die 3 kreuzt flach, die 4 steigt gerade, die 5 kreuzt hoch. Tippt am Handy, und fangt mit irgendeinem Wurf an.
how-guess-quietly = Die 1 wird übergeben, die 2 gehalten, die 3 kreuzt flach, die 4 steigt gerade, die 5 kreuzt hoch. Fangt irgendwo an, aber flüstert: Rufen darf nur der Tisch.

## Die Tasten auf der Leinwand
big-screen-hide-keys = Tasten ausblenden
big-screen-type-cards = Tippe die Karten, wie sie liegen: A, 2 bis 9, T für die Zehn.
big-screen-turn-over = Aufdecken
big-screen-type-again = Neu tippen
big-screen-needs-the-hand = Dafür braucht es die Hand: auf einem Handy, oder nach Esc.
big-screen-draw-one = Karte ziehen
big-screen-who-draws = Wer zieht?
big-screen-step = Schritt
big-screen-explain = Spiel erklären
