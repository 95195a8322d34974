## The steps

lesson-numbers = Was die Zahlen bedeuten
lesson-for = { $name } lernen
step-throw = Die { $throw } allein
step-opening = Die ersten zwei Würfe
step-only = Nur { $props }
step-orbit = Ein Teil, { $props }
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
height-chest = bis zur Brust
height-shoulders = bis zu den Schultern
height-eyes = bis auf Augenhöhe
height-head = bis knapp über den Kopf
height-reach = bis in Reichhöhe
height-above = bis etwa { $metres } m über den Kopf

## What to watch

watch-hand-across = Eine 1 ist kein Wurf: Gib sie direkt in die andere Hand, schnell und ohne hinzusehen.
watch-flat = Eine 2x geht flach und schnell zur anderen Hand und steigt dabei kaum.
watch-bounce = Triff jedes Mal dieselbe Stelle am Boden, und warte, bis der Ball zu deiner Hand hochkommt.
watch-crossing = Die { $throw } kreuzt zur anderen Hand und fliegt { $height }, von beiden Seiten gleich hoch.
watch-straight = Die { $throw } steigt senkrecht { $height } und kommt in dieselbe Hand zurück; übe sie auf beiden Seiten.
watch-opening = { $order ->
    [same] Wirf zweimal die { $first }, nacheinander und nicht zugleich, sodass beide { $height } fliegen
    *[other] Wirf die { $first }, die { $height } fliegt, und gleich danach aus der anderen Hand die tiefere { $second }
    }; fang dann beide, und beginne auch von der anderen Seite.
watch-one-ball = So läuft { $prop } durch das Muster, und die Nullen sind nur Wartezeit: { $calls }.
watch-orbit = Wirf vom Muster nur die { $throws }, die { $top } { $height }: { $calls }.
watch-left-out = Nimm { $missing } weg, dann ist jede 0 ein Takt Pause: { $calls }.
watch-basic = Daraus wächst das Muster, also bring zuerst Ruhe hinein, und lass jeden Wurf { $height } fliegen.
lowered = { $which ->
    [some] eine
    *[all] die
    } { $laid } als { $thrown }
watch-beginner = Der Rhythmus ist derselbe mit weniger Bällen, denn du wirfst { $changes }: { $calls }.
watch-shorter = Das ist das Muster ohne die { $without }: Lass die { $top } { $height } fliegen, und gib jeder Zahl danach ihre eigene Höhe.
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
watch-running = Lass jede { $top } { $height } fliegen, und { $care }.
care-multiplex = lass Bälle aus derselben Hand im selben Augenblick los
care-together = wirf mit beiden Händen im selben Augenblick
care-ones = gib jede 1 hinüber, ohne nach unten zu sehen
care-lower = wirf die { $low } nur { $height }
care-twos = nutze jede 2 als Pause, in der die Hand nur festhält
care-zeros = warte jede 0 ab, statt weiterzuhetzen
care-rhythm = halte den Rhythmus gleichmäßig wie eine Uhr
watch-rhythm = Halte den Rhythmus gleichmäßig wie eine Uhr.
watch-passing = Sprich deine eigenen Würfe laut mit, und schau auf die Pässe, die kommen, statt deinen nach.

## The first lesson

number-means = { $number ->
    [3] Deine Hände wechseln sich ab, eine je Takt, und jede Zahl ist ein Wurf. Die 3 ist der Wurf der Kaskade: Sie kreuzt, und der Ball wird drei Takte später wieder geworfen.
    [4] Eine 4 kommt in dieselbe Hand zurück, wie jede gerade Zahl. Sie braucht einen Takt länger als eine 3 und fliegt deshalb höher, { $height }.
    [5] Eine 5 kreuzt, wie jede ungerade Zahl, und fliegt { $height }. Jede höhere Zahl braucht deutlich mehr Höhe.
    [1] Eine 1 wird direkt hinübergegeben, damit die andere Hand sie schon im nächsten Takt werfen kann.
    [2] Eine 2 bleibt in ihrer Hand, die einfach einen Takt wartet. Hier hat die linke Hand nur 2er.
    *[0] Eine 0 ist eine leere Hand: Sie hat in ihrem Takt nichts zu werfen. Im Kartenspiel ist die Zehn eine 0 und das Ass eine 1.
    }
row-means = Eine Reihe wird immer wieder geworfen, und einmal hindurch ist eine Runde. Bei 441 wirft rechts eine 4, links eine 4, rechts gibt hinüber, und dann dasselbe von links. Der Durchschnitt der Reihe ist ihre Ballzahl.
sheet-about = Die Hände wechseln sich ab, eine Zahl je Takt. Ungerade Zahlen kreuzen, gerade kommen in dieselbe Hand zurück. Eine 1 wird hinübergegeben, eine 2 gehalten, und eine 0 ist eine leere Hand.

## What to learn next

lesson-learned = gelernt ✓
lesson-steps = { $all } Schritte
lesson-steps-done = du kannst { $known } von { $all } Schritten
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
tip-steady = Deine Würfe sind gleichmäßig. Die Kamera findet nichts auszusetzen.
tip-unlike = Die Kamera sieht Würfe, aber noch nicht dieses Muster.
start-in-one-hand = Zum Start: { $props } { $hand ->
    [left] links
    *[right] rechts
    }.

## The screens

screen-learn = Ein Muster lernen
about-learn = Schritt für Schritt, ab dem ersten Ball
learn-field = Deine Karten, ein Siteswap oder ein Trick
learn-hint = 441, 531 oder Mills Mess
learn-start = Lektion beginnen
learn-about-numbers = Neu bei Siteswap? Die Figur zeigt es dir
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
lesson-beats = { $beats } Schläge pro Minute
lesson-slower = Langsamer, höher
lesson-faster = Schneller, niedriger
lesson-usual-tempo = Übliches Tempo
lesson-own-tempo = Wie die Kamera mich sah: { $beats }
lesson-peaks = Die { $throw } fliegt { $height }.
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
lesson-counts-any = Die Kamera zählt hier jeden Fang.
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
learn-share-all = Alle teilen oder drucken
lesson-fixed-tempo = Ein handgebautes Muster behält sein eigenes Tempo. Die Zeitlupe geht trotzdem.
drill-typed = Diese üben
learn-did-you-mean = Meinst du das?
lesson-needs-phones = Für einen QR-Code dort schalte zuerst unter „Spieleabend“ die Handys ein.
lesson-as-cards = Ist das a ein Ass? Dann ist es { $pattern }
call-pause = Pause
call-throw = { $hand ->
    [left] links
    *[right] rechts
    } { $throw }
call-both-sides = { $calls }, dann dasselbe seitenverkehrt
watch-cued-arms = Nimm nur { $props }, und bewege beide Arme wie im ganzen Trick: { $cue }.
watch-cued-flash = Mach den ganzen Trick nur { $beats } Takte lang, und fang dann alles: { $cue }.
lesson-mirror = Mach es der Figur wie im Spiegel nach: Jede Seite ist recht.
lesson-tap = Takt tippen
lesson-own-pace = Tempo { $percent } %
lesson-goal-in-catches = Das sind { $count } Fänge.
learn-learned = Gelernt
guess-right-turned = Der Tipp { $guess } ist richtig: Das ist { $thrown }, nur bei einem anderen Wurf begonnen.
guess-also-allowed = Er ist richtig, falls { $thrown } geworfen wurde, was dieses Niveau auch erlaubt.
sheet-save = Diese Seite speichern
call-hold = { $hand ->
    [left] links
    *[right] rechts
    } hält
learn-drill = Im Trainer erkennen
