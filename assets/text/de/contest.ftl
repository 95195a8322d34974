## What to watch for in two patterns

a-throw = eine { $value }
difference = { $agreeing ->
        [0] Kein Wurf ist gleich: Hier
        [one] Nach der { $after }
       *[other] Nach { $after }
    } { $does }. Bei { $other } würde sie { $would }.
difference-does = { $way ->
        [empty] bleibt die nächste Hand für eine 0 leer
        [pass] gibt die nächste Hand eine 1 hinüber
        [hold] hält die nächste Hand eine 2
        [across] wirft die nächste Hand { $throw } hinüber
       *[up] wirft die nächste Hand { $throw } gerade hoch
    }
difference-would = { $way ->
        [empty] für eine 0 leer bleiben
        [pass] eine 1 hinübergeben
        [hold] eine 2 halten
        [across] { $throw } hinüberwerfen
        [higher] höher werfen, { $throw }
        [lower] niedriger werfen, { $throw }
       *[up] { $throw } gerade hochwerfen
    }
difference-not-plain = Die Hände werfen abwechselnd je einen Ball. Wo sie { $thrown } werfen, hat { $other } { $guessed }.

## The answers

contest-topic = { $topic ->
       *[cards] Die Karten
        [subtraction] Der Abzug
        [guess] Ein Tipp
        [thrown] Was geworfen wurde
        [rounds] Die Durchgänge
    }
contest-heading = Angefochten: { $topic }
answer-allowed = Ja, { $thrown } ist erlaubt
answer-not-allowed = Nein, nicht als { $thrown }
answer-right-guess = Ja, { $guess } stimmt
answer-no-it-was = Nein, es war { $thrown }
answer-yes-it-was = Ja, es war { $thrown }
answer-not-that = Nein, nicht { $guess }
answer-enough-rounds = Ja: { $done } von { $needed }
answer-too-few-rounds = Nein: { $done } von { $needed }
answer-extension = Die alten Karten { $meld } behalten ihre Reihenfolge, und { $count ->
        [one] eine Karte ist
       *[other] { $count } Karten sind
    } neu.
answer-repeat = { $name } hat das in Zug { $turn } gespielt. Es darf wiederholt werden, denn jetzt kommt es { $modification }.
answer-subtraction = Es sind { $period } Karten, also darf Niveau { $level } von jeder Karte über { $level } einmal { $period } abziehen: { $sums }.
answer-nothing-to-subtract = Niveau { $level } darf nur eine Karte senken, die über { $level } liegt und mindestens { $period } ist, die Zahl der Karten. Es gibt keine.
answer-choices = Niveau { $level } darf { $choices } werfen.
answer-more-choices = { $count } weitere
answer-same = Genau dieses Muster wurde geworfen.
answer-same-turned = Ein Muster läuft im Kreis, also darf man bei jedem Wurf anfangen: { $guess } ist { $thrown }.
answer-seen-as-claimed = Das behauptete Muster ist das, das zu sehen war.
answer-other-balls = { $other } braucht außerdem { $balls }, nicht { $real }.
answer-stays-secret = Die Karten bleiben verdeckt, also kann weiter geraten werden.
answer-no-break = Mindestens { $needed } Durchgänge liefen ohne Unterbrechung.
answer-broke = In Durchgang { $round } riss es ab.
answer-broke-at = In Durchgang { $round } riss es ab, bei { $time } im Video.
answer-round-is = Ein Durchgang { $pattern } hat { $count } Würfe.
answer-taken-out = { $count ->
        [one] 1 Ball weniger
       *[other] { $count } Bälle weniger
    }
row-meld = vorher
row-laid = gelegt
row-thrown = geworfen
row-guessed = geraten
caption-guessed = Geraten
caption-allowed = Erlaubt
caption-seen = Gesehen
caption-claimed = Behauptet
assumed-added = die Karten dort angelegt, wo sie passen
assumed-rounds = { $rounds } Durchgänge nötig

## The questions

contest-what = Was wird angefochten?
contest-asked-by = { $name } fragt
contest-earlier = Früherer Zug
contest-later = Späterer Zug
contest-which-guess = Welcher Tipp?
contest-whose-guess = Wer hat { $guess } geraten?
contest-which-cards = Deckt die Karten auf. Welche sind es?
contest-gives-away = Dann kennen alle das Muster.
contest-face-down = Die Karten liegen noch verdeckt.
contest-keep-secret = Nur richtig oder falsch sagen
contest-turn-over = Sie allen zeigen
contest-thrown-as = Was wurde für { $cards } geworfen?
contest-what-was-seen = Was hat der Tisch gesehen?
contest-how-many-rounds = Wie viele Durchgänge ohne Unterbrechung?
contest-which-level = Welches Niveau gilt?
contest-no-level = Ein Niveau ist eine Zahl von 3 bis 11.
contest-no-number = Tippt eine Zahl von Durchgängen ein.
contest-other-cards = Andere Karten
contest-other-level = Anderes Niveau
contest-tables-word = Das Wort des Tisches
contest-by-tables-word = Das beruht auf dem Wort des Tisches.
contest-by-clip = Das beruht auf dem Video.
contest-look-alike = Für eine Kamera sehen { $patterns } gleich aus.
contest-seen-is-allowed = Diese Karten dürfen auch als { $seen } geworfen werden.
contest-look-at-clip = Video prüfen
contest-open-clip = Video öffnen
contest-or-rule = Anders: { $ruling }
contest-again-from = Anwenden und ab Zug { $turn } neu spielen
contest-suggestions = Vorschläge

## The rulings

ruling-stands = Das Muster bleibt liegen
ruling-goes-back = Die Karten gehen zurück
ruling-nothing-changes = Nichts ändert sich
ruling-counts-as = Es zählt als { $thrown }
ruling-was-recognised = Es wurde erkannt, also zählen die Durchgänge nicht
ruling-rounds-count = Die Durchgänge zählen
ruling-guess-counts = { $name } hat es erkannt
ruling-guess-does-not-count = Der Tipp zählt nicht
ruling-other-guess-counts = Der Tipp zählt nicht, aber { $name } hatte richtig getippt
ruling-nobody-recognised = Der Tipp zählt nicht, die Karten gehen zurück
ruling-guessed-again = Danach wurde es richtig genannt
contested-settled = Zug { $turn } wurde angefochten: { $outcome }.
contested-overruled = Zug { $turn } wurde angefochten, und der Tisch hat anders entschieden als das Programm: { $outcome }.
contested-upheld = { $topic ->
       *[cards] Die Karten { $numbers } sind erlaubt
        [subtraction] Der Abzug auf { $numbers } ist erlaubt
        [guess] Der Tipp { $numbers } ist richtig
        [thrown] { $numbers } wurde geworfen
        [rounds] Alle Durchgänge wurden geschafft
    }
contested-rejected = { $topic ->
       *[cards] Die Karten { $numbers } sind nicht erlaubt
        [subtraction] Der Abzug auf { $numbers } ist nicht erlaubt
        [guess] Der Tipp { $numbers } ist falsch
        [thrown] { $numbers } wurde nicht geworfen
        [rounds] Es waren zu wenige Durchgänge
    }

## Judge, the trainer and the phones

judge-whole-meld = Das ganze Muster
judge-added-cards = Die angelegten
field-seen = Der Tisch sah
field-rounds = Durchgänge ohne Unterbrechung
show-arcs = Bögen
trainer-watch-again = Noch einmal ansehen
trainer-show-difference = Unterschied zeigen
phone-contest-which = Welchen Zug fechtest du an?
phone-contest-sent = Gefragt. Die Anfechtung steht auf dem Laptop und der Leinwand.
denied-contest-open = Gerade wird eine andere Anfechtung geklärt.
contest-step-back = Schritt zurück
judge-topic = { $topic ->
       *[cards] Karten
        [subtraction] Abzug
        [guess] Ein Tipp
        [thrown] Der Wurf
        [rounds] Durchgänge
    }
phone-contest-open = Zug { $turn } wird angefochten.
ruling-count-again = Es riss ab, also wird neu gezählt
ruling-count-on = Nur verzählt: weiter ab { $rounds }
ruling-with-level = { $ruling }, und { $name } hat Niveau { $level }
answer-rows-turned = Beide sind so gedreht, dass sie gleich anfangen.
contest-correct = Den Zug korrigieren
contested-counted = { $outcome } ({ $rounds } gezählt)
contested-seen = { $outcome } (gesehen wurde { $seen })
