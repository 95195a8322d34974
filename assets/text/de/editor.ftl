edit-numbers = Zahlen
edit-throw = Wurf
edit-keep = Merken
edit-add-beat = + Takt
edit-remove-beat = − Takt
edit-add-prop = + { $prop ->
    [club] Keule
    [ring] Ring
   *[ball] Ball
}
edit-remove-prop = − { $prop ->
    [club] Keule
    [ring] Ring
   *[ball] Ball
}
edit-reverse = Zeit umkehren
edit-cards = Rommé-Karten anlegen …
edit-about-swap = In der Leiter ist jeder Ring die Landung eines Wurfs. Zieh einen auf einen anderen, dann tauschen die beiden.
edit-about-dragging = Zieh die Scheibe (Wurf) oder den Ring (Fang): auf der Bühne für den Ort, in der Leiter für die Zeit.
edit-about-passers = Zieh die Scheibe (Wurf) oder den Ring (Fang) für Ort oder Zeit, und einen Buchstaben, um die Person zu versetzen.
edit-about-held = Hier verlässt nichts die Hand. Wähle einen anderen Wurf, oder unter Stil geworfene 2er.
edit-about-routine = Eine Routine wird Muster für Muster geändert: Ändere jedes einzeln, und leg sie in eine Liste.
edit-about-invalid = Nur ein Muster, das sich jonglieren lässt, kann geändert werden.
edit-about-symmetry = Eine Änderung gilt auch für denselben Wurf der anderen Hand und der anderen Personen.
edit-about-palm = Die Handfläche zeigt nach unten.
edit-about-keeping = Der Name und jede Änderung kommen mit in Links, Lektionen, Videos und JML-Dateien.
edit-previous = Voriger Wurf
edit-next = Nächster Wurf
edit-symmetry = Symmetrie
edit-throw-down = Wurf von oben
edit-catch-down = Fang von oben
edit-reset = Diesen Wurf zurücksetzen
edit-handle-throw = Wo geworfen wird
edit-handle-catch = Wo gefangen wird
edit-handle-juggler = Wo { $juggler } steht
edit-name-hint = Gib ihm einen Namen
edit-add-to-list = In eine Liste legen …
edit-added = { $name } steht jetzt in der Liste „{ $list }“.
edit-no-swap = Diese beiden können nicht tauschen: Einer müsste landen, bevor er geworfen wird, oder jenseits einer Grenze.
edit-no-beat-less = Dieses Muster kann keinen Takt entbehren.
edit-no-ball-less = Kein Wurf dieses Musters ist hoch genug, um ein Requisit abzugeben.
edit-no-such-pattern = Das ergäbe kein Muster, das sich schreiben und jonglieren lässt.
edit-only-balls-bounce = Nur Bälle springen. Wähle sie unter Stil.
edit-no-bounce = Bei diesem Tempo hat der Wurf keine Zeit für einen Bounce.
throw-reverse = Von außen
throw-under-arm = Unterm Arm
throw-behind-back = Hinterm Rücken
throw-under-leg = Unterm Bein
throw-claw = Kralle
throw-bounce = Bounce
openings-in = Wo deine Karten in { $meld } passen
openings-about = Wähle ein ausliegendes Muster, um zu sehen, wo jede deiner Karten hineinpasst.
opening = { $others ->
    [0] { $card } passt allein:
    [one] { $card } passt mit einer weiteren Karte:
   *[other] { $card } passt mit { $others } weiteren Karten:
}
openings-none = Kein Platz, auch nicht mit zwei weiteren Karten: { $cards }
openings-gave-up = Dieses Muster ist zu lang, um jeden Platz zu probieren.
causal-diagram = Kausaldiagramm
about-routine = Jedes Muster läuft seine Runden, und der kürzeste Übergang führt ins nächste. Schreib x und eine Zahl hinter ein Muster, um seine Runden festzulegen, etwa „Kaskade x6, Box x4“.
list-perform = Vorführen
entry-rounds = Runden beim Vorführen (0: automatisch)
edit-about-cards = Gib ein paar Karten ein, um zu sehen, wo jede ins Muster passt.
edit-from-home = Muster bauen
edit-new-list = Name einer neuen Liste
edit-replace = „{ $name }“ in { $list } ersetzen
