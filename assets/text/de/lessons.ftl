## The steps

lesson-numbers = Was die Zahlen bedeuten
lesson-for = { $name } lernen
step-throw = Die { $throw } allein
step-opening = Die ersten zwei Würfe
step-only = Nur { $props }
step-orbit = Ein Orbit, { $props }
step-basic = { $parity ->
    [0] Die Fontäne
    *[other] Die Kaskade
    }, { $props }
step-beginner = Die Anfängerversion
step-shorter = Kürzer, { $props }
step-arms = Die Arme, { $props }
step-plain = Ohne die Arme
step-heffs = Ein Double zu dir selbst
step-four-count = Passen im 4er
step-in-and-out = Eine Runde und zurück
step-mime = Mit leeren Händen
step-flash = Starten und stoppen
step-running = Am Stück
step-number = Die { $number }
step-row = Eine Zahlenreihe
start-as-the-figure = Beginne wie die Figur.
goal-rounds = Ziel: { $count } Runden am Stück.
goal-catches = Ziel: { $count } Fänge am Stück.
goal-tries = Ziel: { $count } saubere Versuche.
height-chest = auf Brusthöhe
height-shoulders = auf Schulterhöhe
height-eyes = auf Augenhöhe
height-head = knapp über dem Kopf
height-reach = so hoch, wie du greifen kannst
height-above = etwa { $metres } m über dem Kopf

## What to watch

watch-hand-across = Eine 1 ist kein Wurf: Gib sie direkt in die andere Hand, schnell und ohne hinzusehen.
watch-flat = Eine 2x geht flach und schnell zur anderen Hand und steigt dabei kaum.
watch-bounce = Triff jedes Mal dieselbe Stelle am Boden, und warte, bis der Ball zu deiner Hand hochkommt.
watch-crossing = Die { $throw } kreuzt zur anderen Hand und gipfelt { $height }, von beiden Seiten gleich hoch.
watch-straight = Die { $throw } steigt senkrecht, gipfelt { $height } und kommt in dieselbe Hand zurück; übe sie auf beiden Seiten.
watch-opening = { $order ->
    [same] Wirf zweimal die { $first }, nacheinander und nicht zugleich, sodass beide { $height } gipfeln
    *[other] Wirf die { $first }, die { $height } gipfelt, und gleich danach aus der anderen Hand die tiefere { $second }
    }; fang dann beide, und beginne auch von der anderen Seite.
watch-one-ball = Wirf der Reihe nach { $throws }, und sprich jede Zahl mit: Das ist sein ganzer Weg durch das Muster.
watch-orbit = Diese bleiben auch im ganzen Muster bei der { $throws }: Lass die { $top } { $height } gipfeln, und zähle jede 0 als Takt mit leerer Hand.
watch-left-out = Das ist das Muster, dem du { $missing } wegnimmst: Halte seinen Rhythmus, und lass bei jeder 0 die leere Hand so tun, als würfe sie.
watch-basic = Daraus wächst das Muster, also bring zuerst Ruhe hinein, und lass jeden Wurf { $height } gipfeln.
lowered = { $which ->
    [some] eine
    *[all] die
    } { $laid } als { $thrown }
watch-beginner = Der Rhythmus ist derselbe mit weniger Bällen, denn du wirfst { $changes }; lass die { $top } { $height } gipfeln.
watch-shorter = Das ist das Muster ohne die { $without }: Lass die { $top } { $height } gipfeln, und gib jeder Zahl danach ihre eigene Höhe.
watch-arms = Mach die Arme der Figur in Zeitlupe nach, und bewege auch eine leere Hand so, als hielte sie etwas.
watch-plain = Das sind die Würfe des Tricks mit ruhigen Armen: Übe sie, bis du nicht mehr über sie nachdenken musst.
watch-heffs = Das Muster hat Doubles zu dir selbst: Wirf jedes senkrecht, und fang es mit derselben Hand.
watch-four-count = Passe jeden zweiten Wurf der rechten Hand, und ziele knapp neben die linke Schulter deines Gegenübers.
watch-in-and-out = Wirf aus der { $parity ->
    [0] Fontäne
    *[other] Kaskade
    } ein einziges Mal { $round }, sprich die Zahlen laut mit, und geh direkt zurück.
watch-in-and-out-by = Wirf aus der { $parity ->
    [0] Fontäne
    *[other] Kaskade
    } { $way_in } als Einstieg, dann ein einziges Mal { $round }, und { $way_out } als Ausstieg.
watch-mime = Beweg dich in Zeitlupe mit der Figur, bis deine Hände wissen, was als Nächstes kommt.
watch-flash = Wirf nur { $throws }, hör dann auf und fang alles; wenn das leicht geht, nimm Wurf für Wurf dazu.
watch-flash-rounds = Hör nach { $rounds ->
    [one] einer Runde
    *[other] { $rounds } Runden
    } auf und fang alles; wenn das leicht geht, nimm eine dazu.
watch-running = Lass jede { $top } { $height } gipfeln, und { $care }.
care-multiplex = lass Bälle aus derselben Hand im selben Augenblick los
care-together = wirf mit beiden Händen im selben Augenblick
care-ones = gib jede 1 hinüber, ohne nach unten zu sehen
care-lower = halte die { $low } { $height }
care-twos = nutze jede 2 als Pause, in der die Hand nur festhält
care-zeros = warte jede 0 ab, statt weiterzuhetzen
care-rhythm = halte den Rhythmus gleichmäßig wie eine Uhr
watch-rhythm = Halte den Rhythmus gleichmäßig wie eine Uhr.
watch-passing = Sprich deine eigenen Würfe laut mit, und schau auf die Pässe, die kommen, statt deinen nach.

## The first lesson

number-means = { $number ->
    [3] Deine Hände wechseln sich ab, eine je Takt, und jede Zahl ist ein Wurf. Die 3 ist der Wurf der Kaskade: Sie kreuzt, und der Ball wird drei Takte später wieder geworfen.
    [4] Eine 4 kommt in dieselbe Hand zurück, wie jede gerade Zahl. Sie braucht einen Takt länger als eine 3 und gipfelt deshalb höher, { $height }.
    [5] Eine 5 kreuzt, wie jede ungerade Zahl, und gipfelt { $height }. Jede höhere Zahl braucht deutlich mehr Höhe.
    [1] Eine 1 wird direkt hinübergegeben, damit die andere Hand sie schon im nächsten Takt werfen kann.
    [2] Eine 2 bleibt in ihrer Hand, die einfach einen Takt wartet. Hier hat die linke Hand nur 2er.
    *[0] Eine 0 ist eine leere Hand: Sie hat in ihrem Takt nichts zu werfen. Im Kartenspiel ist die Zehn eine 0 und das Ass eine 1.
    }
row-means = Eine Reihe wird immer wieder geworfen: Bei 441 wirft rechts eine 4, links eine 4, rechts gibt hinüber, und dann dasselbe von links. Der Durchschnitt der Reihe ist ihre Ballzahl.
sheet-about = Die Hände wechseln sich ab, eine Zahl je Takt. Ungerade Zahlen kreuzen, gerade kommen in dieselbe Hand zurück. Eine 1 wird hinübergegeben, eine 2 gehalten, und eine 0 ist eine leere Hand.

## What to learn next

lesson-learned = gelernt ✓
lesson-steps = { $all } Schritte
lesson-steps-done = { $known } von { $all } Schritten geschafft
lesson-only-arms = nur die Arme sind neu
lesson-new-throws = { $count ->
    [0] du kennst alle Würfe
    [one] ein neuer Wurf, die { $throws }
    *[other] neue Würfe: { $throws }
    }

## The camera's tips

tip-uneven = Deine { $value }er sind { $lower ->
    [left] links etwa { $by } cm tiefer als rechts
    *[right] rechts etwa { $by } cm tiefer als links
    }.
tip-too-alike = Wirf deine { $high }er höher: Sie steigen etwa { $one } cm, deine { $low }er { $other } cm.
tip-scattered = Deine { $value }er steigen mal { $least }, mal { $most } cm. Ziel jedes Mal auf dieselbe Höhe.
tip-limping = Deine Würfe kommen nicht in gleichen Abständen. Versuch es mit dem Metronom.
tip-steady = An deinen Höhen findet die Kamera nichts auszusetzen.
tip-unlike = Die Kamera sieht Würfe, aber noch nicht dieses Muster.
start-in-one-hand = Zum Start: { $props } { $hand ->
    [left] links
    *[right] rechts
    }.

## The screens

screen-learn = Ein Muster lernen
about-learn = Schritt für Schritt, ab dem ersten Ball
learn-field = Deine Karten, ein Siteswap oder ein Trick
learn-hint = 4 4 A, 531 oder Mills Mess
learn-start = Lektion beginnen
learn-about-numbers = Siteswap ist neu? Die Figur zeigt es dir
learn-under-way = Weiter mit
learn-suggested = Was als Nächstes passt
learn-take-home = Die Muster mitnehmen
learn-it = Lernen
learn-step-by-step = Schritt für Schritt lernen
lesson-step-of = Schritt { $number } von { $all }
lesson-all-steps = Alle Schritte
lesson-previous = Schritt zurück
lesson-next = Nächster Schritt
lesson-can-do = Das kann ich
lesson-tick = Schritt { $number } kann ich
lesson-finished = Du kannst jetzt { $name }!
lesson-what-next = Was jetzt?
lesson-to-the-pattern = Weiter zum Muster
lesson-new-to-numbers = Neu hier? Was die Zahlen bedeuten
lesson-metronome = Metronom
lesson-slow = Zeitlupe
lesson-tempo = Tempo
lesson-beats = { $beats } Takte pro Minute
lesson-slower = Langsamer, höher
lesson-faster = Schneller, tiefer
lesson-usual-tempo = Übliches Tempo
lesson-own-tempo = Wie die Kamera mich sah: { $beats }
lesson-peaks = Die { $throw } gipfelt { $height }.
lesson-theory = Theorie
lesson-sheet = Blatt zum Drucken
lesson-pin = Auf der Leinwand zeigen
lesson-unpin = Von der Leinwand nehmen
lesson-unseen = Die Kamera sieht nur Bälle einer Person in der Luft und kann diesen Schritt nicht zählen.
lesson-best-run = Bester Lauf: { $count ->
    [one] 1 Fang
    *[other] { $count } Fänge
    }
lesson-catches = { $count ->
    [one] 1 Fang
    *[other] { $count } Fänge
    }
lesson-goal-reached = Ziel erreicht!
lesson-not-recorded = Nichts wird aufgenommen.
lesson-counts-any = Hier zählt sie jeden Fang, gleich welchen Wurfs.
lesson-scan = Scannen und auf dem Handy lernen
lesson-scan-sheet = Scannen und die Schritte speichern
keys-lesson = In einer Lektion
phone-open-lessons = Lektionen öffnen (braucht Internet)
phone-read-sheet = Die Schritte lesen
phone-save-sheet = Die Schritte als Datei speichern

## Drilling chosen patterns

drill-which = Muster …
drill-any = Alle, passend zu mir
drill-tonight = Heutige Partien
drill-list = Eine Liste aus „Muster finden“ …
drill-field = Oder tippe welche
drill-these = Liste üben
drill-of = { $count } gewählte Muster
drill-score = { $right } von { $asked } richtig
drill-too-few = Zum Üben braucht es mindestens zwei einfache Siteswaps mit Würfen bis f, hier sind es { $count }.
drill-unfit = „{ $text }“ ist kein einfacher Siteswap mit Würfen bis f.
drill-left-out = { $count } fehlen: Nur einfache Siteswaps lassen sich nennen, und höchstens { $most }.
sheet-file = Lektion
sheet-saved = Zum Drucken im Browser öffnen.
phone-no-lessons = Gerade wird keine Lektion angeboten.
learn-share-all = Link, QR-Code oder Blatt für alle
lesson-fixed-tempo = Ein handgebautes Muster behält sein eigenes Tempo. Die Zeitlupe geht trotzdem.
drill-typed = Diese üben
learn-did-you-mean = Meinst du das?
lesson-needs-phones = Für einen QR-Code dort schalte zuerst unter „Spieleabend“ die Handys ein.
lesson-as-cards = Ist das a ein Ass? Dann ist es { $pattern }
