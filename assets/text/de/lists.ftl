## One's own lists, workshops and practice
screen-lists = Meine Listen
lists-about = Eine Liste enthält Muster und Lernschritte. Sie dient für Favoriten, einen Workshop, die Show am Spieleabend oder zum Üben.
lists-added = { $count ->
    [0] Das steht alles schon in deinen Listen.
    [one] Ein Eintrag ist zu deinen Listen gekommen.
   *[other] { $count } Einträge sind zu deinen Listen gekommen.
    }
list-new = Neue Liste
list-number = Liste { $number }
list-file = liste
list-entries = { $count ->
    [one] 1 Eintrag
   *[other] { $count } Einträge
    }
own-list-empty = Die Liste ist leer. Wähle „Ergänzen …“.
list-practise = Üben
list-add = Ergänzen …
list-share = Teilen, drucken
list-more = Mehr …
list-patterns = Muster, mit Kommas dazwischen
list-add-patterns = { $count ->
    [one] Das Muster hinzufügen
   *[other] { $count } Muster hinzufügen
    }
list-add-step = Oder Schritte seiner Lektion
list-up = Nach oben: { $name }
list-down = Nach unten: { $name }
list-cannot-be-juggled = nicht jonglierbar, wird übersprungen
list-for-juggling-lab = Für Juggling Lab speichern
list-in-show = In der Show verwenden
list-is-in-show = Die Show auf der Leinwand nimmt ihre Muster jetzt aus dieser Liste.
list-delete = Liste löschen
list-keep = In meine Listen aufnehmen
list-kept = „{ $name }“ steht in Meine Listen, unter Ein Muster lernen.
list-too-long = Eine eigene Liste hat höchstens { $most } Einträge.
delete-entry = Löschen: { $name }
undo-deleting = Löschen zurücknehmen
entry-title = Titel
entry-instruction = Anweisung
entry-note = Notiz (sehen auch die Lernenden)
entry-minutes = Minuten
workshop-plan = Workshop planen
workshop-propose = Plan vorschlagen
workshop-name = Workshop: { $patterns }
screen-practice = Mein Training
practice-field = Ein Lauf: Fänge, Requisiten und Muster
practice-add = Lauf eintragen
practice-about = „20 4b 534“ sind 20 Fänge 534 mit vier Bällen, „100 3c“ eine Kaskade mit drei Keulen. Davor kann ein Datum wie 24.12.2026 stehen. Die Kamera einer Lektion trägt den besten Lauf jedes Tages selbst ein.
practice-record = Rekord: { $catches }, { $date }
practice-csv = Als CSV speichern
practice-file = training
practice-date = Datum
practice-props = Requisiten
practice-catches = Fänge
practice-source = Quelle
practice-typed = Getippt
practice-no-catches = Beginne mit der Zahl der Fänge, wie in 20 4b 534.
practice-no-pattern = Nach den Fängen kommt das Muster, wie in 20 4b 534.
practice-bad-date = { $date } ist kein Tag bis heute. Schreib ein Datum als 24.12.2026 oder 2026-12-24.
