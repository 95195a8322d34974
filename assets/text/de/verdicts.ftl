## Small words

list-and = { $first } und { $last }
word-or = oder
balls = { $count ->
        [0] keine Bälle
        [one] 1 Ball
       *[other] { $count } Bälle
    }
period = Periode { $period }
the-throw = die { $throw }
the-throw-at = die { $throw } an Stelle { $place }

## Text that cannot be read

did-you-mean = Meinst du { $mends }?
read-as = Gelesen als { $pattern }.
syntax-empty = Hier steht kein Muster. Versuch es mit 531.
syntax-unexpected = „{ $found }“ gehört an dieser Stelle nicht zur Siteswap-Schreibweise.
syntax-unclosed = Diese Klammer „{ $bracket }“ wird nicht geschlossen.
syntax-unopened = Zu dieser Klammer „{ $bracket }“ fehlt die öffnende.
syntax-comma = Ein Komma steht zwischen den beiden Händen eines Paars, wie in (4,4), oder zwischen allen Würfen.
syntax-throw-missing = Hier fehlt ein Wurf.
syntax-pair-or-repeat = In runden Klammern steht ein Paar, wie in (4,4), oder eine Wiederholung, wie in (531^3).
syntax-number-missing = Hier fehlt eine Zahl über 0.
syntax-star = Der * kann nur ganz am Ende stehen.
syntax-passing = Das ist ein Passing-Muster; hier geht nur das Muster einer Person.
limit-text = Der Text ist länger als die erlaubten { $most } Zeichen.
limit-period = Das Muster ist länger als die erlaubten { $most } Takte, gezählt bis zu einem * am Ende.
limit-value = Dieser Wurf liegt über der Grenze von { $most }.
limit-multiplex = Eine Hand kann höchstens { $most } Requisiten auf einmal werfen.
limit-nesting = Klammern lassen sich höchstens { $most } Ebenen tief schachteln.
cards-empty = Hier stehen keine Karten. Versuch es mit 915.
cards-picture = { $letter ->
        [Q] Die Dame (Q)
        [D] Die Dame (D)
        [K] Der König (K)
       *[other] Der Bube ({ $letter })
    } spielt nicht mit: Es gibt nur A und 2 bis 10.
cards-unknown = „{ $found }“ ist keine Karte. Es gibt A und 2 bis 10; für die Zehn geht auch T oder 0.
field-extends = Angelegt an
field-thrown = Geworfen als
field-guess = Tipp
thrown-not-plain = Karten werden mit einer Zahl pro Takt geworfen, wie in 612.

## Patterns

pattern-valid = { $pattern } ist ein Siteswap: { $balls }, Periode { $period }.
pattern-invalid = { $pattern } ist kein Siteswap.
pattern-other-order = Dieselben Zahlen gehen als { $order }.
fault-average = Der Durchschnitt ist { $sum } ÷ { $beats } = { $average }, muss aber eine ganze Zahl von Bällen sein.
fault-together = { $throws } landen im selben Takt in derselben Hand.
fault-on-zero = { $throws } { $count ->
        [one] landet
       *[other] landen
    } im Takt einer 0, in dem die Hand leer sein muss.
fault-no-throw = { $throws } { $count ->
        [one] landet
       *[other] landen
    } in der { $hand ->
        [left] linken
       *[other] rechten
    } Hand, die in diesem Takt nicht wirft.
fault-too-many = { $throws } landen zugleich in der { $hand ->
        [left] linken
       *[other] rechten
    } Hand, die in diesem Takt nur { $room } wirft.

## Lays

verdict-legal = Erlaubt
verdict-illegal = Nicht erlaubt
legal-as-laid = { $laid } wird geworfen wie ausgelegt: { $balls }.
legal-thrown-as = { $laid } wird als { $thrown } geworfen: { $balls }.
lay-other-order = Dieselben Karten gehen als { $order }.
illegal-not-in-deck = Die Karte { $card } liegt hier { $count }-mal, die beiden Blätter haben aber nur { $most } davon.
illegal-too-short = Zum Auslegen braucht es mindestens { $fewest } Karten, hier { $count ->
        [one] liegt nur eine
       *[other] liegen nur { $count }
    }.
illegal-one-number = Alle Karten sind gleich, es müssen aber zwei verschiedene Zahlen vorkommen.
illegal-nothing-added = An { $meld } wurde keine Karte angelegt.
illegal-missing = Beim Anlegen bleiben alle Karten von { $meld } liegen, aber es { $count ->
        [one] fehlt
       *[other] fehlen
    } { $cards }.
illegal-order = Die Karte { $card } an Stelle { $place } bricht die Reihenfolge von { $meld }.
illegal-thrown-one-number = Als { $thrown } geworfen bleibt nur eine Zahl übrig, es müssen aber zwei sein.
handicap-length = Es sind { $cards } Karten, das geworfene Muster hat aber { $thrown ->
        [one] eine Zahl
       *[other] { $thrown } Zahlen
    }.
handicap-card = Die { $value } an Stelle { $place } darf nicht als { $thrown } geworfen werden: { $cause }.
handicap-not-above = Sie liegt nicht über Niveau { $level }
handicap-below-period = Eine Karte unter der Periode { $period } bleibt, wie sie ist
handicap-once = Die Periode { $period } wird nur einmal abgezogen
handicap-other = Abgezogen werden darf nur die Periode { $period }
remark-thrown-meld = Das wäre an { $thrown } angelegt, aber so wird das Muster nur geworfen. Auf dem Tisch liegen die Karten { $meld }, und sie müssen vor jedem Abzug aufgehen.
remark-reading = Auf Niveau { $level } zählen die Karten als { $laid }{ $level ->
        [11] , mit a für 10 und b für 11
       *[other] , mit a für 10
    }.
remark-odd-meld = Prüft das ausliegende Muster: { $meld } ist auf keinem Niveau ein Siteswap.
guess-right = Der Tipp { $guess } ist richtig: Er benennt { $thrown }.
guess-wrong = Der Tipp { $guess } ist falsch: Geworfen wurde { $thrown }.
guess-names-cards = Der Tipp { $guess } ist falsch: Er nennt die Karten, geworfen wurde aber { $thrown }.
guess-other-order = Der Tipp { $guess } ist falsch: Er hat die Zahlen von { $thrown } in anderer Reihenfolge, und das ist ein anderes Muster.
remark-ten-is-zero = Unter Niveau 10 zählt eine Zehn als 0.
remark-one-stays = Eine Karte bleibt ohne Abzug, weil sonst nur eine Zahl übrig wäre.
guess-moot = Der Tipp zählt nicht, weil das Auslegen nicht erlaubt ist.

## Other props

clubs = { $count ->
        [one] 1 Keule
       *[other] { $count } Keulen
    }
rings = { $count ->
        [one] 1 Ring
       *[other] { $count } Ringe
    }
syntax-only-settings = Diese Einstellungen nennen kein Muster. Beginne sie etwa mit pattern=531.
