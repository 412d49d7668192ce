### German. Model-translated from en.ftl.

## Cards, deals and rules

index-jack = B
index-queen = D
index-king = K
rank-ace = Ass
rank-jack = Bube
rank-queen = Dame
rank-king = König
card = { $suit }-{ $rank }
suit-spades = Pik
suit-hearts = Herz
suit-diamonds = Karo
suit-clubs = Kreuz
deal-is-fair = ohne Spicken lösbar
deal-is-easy = leicht
deal-is-medium = mittel
deal-is-hard = schwer
deal-is-expert = Experte
deal-is-winnable = lösbar
deal-has-no-win = keine Lösung gefunden
deal-is-chosen = gewähltes Blatt: vielleicht bekannt
undo-unlimited = unbegrenzt
undo-none = nie
undo-limited = insgesamt { $count }-mal
undo-not-past-reveal = nur bis zum letzten Aufdecken oder Geben
undo-other = wie der Server es erlaubt
novice = Neuling
adept = Kenner
master = Meister
time-ran-out = Zeit abgelaufen
the-host-ended-the-race = Vom Host beendet
everyone-is-done = Alle fertig
check-kept = Blatt geprüft: Der Code passt zum Siegel, das vor dem Start erstellt wurde.
check-kept-and-seen = Blatt geprüft: Der Code passt zum Siegel, das vor dem Start erstellt wurde, und ergibt alle { $cards } gesehenen Karten.
check-no-code = Das Blatt stammt aus einer Spieldatei, daher gibt es kein Siegel zu prüfen.
check-wrong-code = Blattprüfung fehlgeschlagen: Der Code passt nicht zum Siegel.
check-wrong-cards = Blattprüfung fehlgeschlagen: Der Code ergibt nicht die gesehenen Karten.
check-not-seen = Blatt nicht geprüft: Das Rennen war vorbei, bevor diese App dazukam.

## Refusals and errors

illegal-wrong-rank = { $card } passt nicht auf { $onto }: Die Zielkarte muss um eins höher sein
illegal-no-place = { $card } passt nirgends
illegal-won = Das Spiel ist schon gewonnen
illegal-nothing-to-undo = Es gibt nichts zurückzunehmen
illegal-no-undos-left = Du hast keine Rücknahmen mehr
illegal-undo-past-reveal = In diesem Raum geht es nur bis zum letzten Aufdecken oder Geben zurück
illegal-stock-empty = Der Stapel ist leer
illegal-empty-column = Fülle vor dem Geben alle leeren Spalten
illegal-no-such-column = Diese Spalte gibt es nicht
illegal-same-column = Die Karten liegen schon in dieser Spalte
illegal-no-cards = Hier gibt es keine Karten zu bewegen
illegal-face-down = Nur offene Karten lassen sich bewegen
illegal-mixed-suits = Nur Karten einer Farbe lassen sich zusammen bewegen
illegal-out-of-order = Nur Karten in absteigender Folge lassen sich zusammen bewegen
illegal-onto-ace = Auf ein Ass passt nichts
illegal-unknown = Die Karte wird noch aufgedeckt
play-not-racing = Du bist nicht im Rennen
play-paused = Das Rennen ist pausiert
play-backlog = Der Server muss noch aufholen
problem-claim-number = Deine Anfrage hat die Nummer { $number }. Ein Host muss noch antworten.
problem-with-detail = { $summary } ({ $detail })
problem = { $summary }
problem-version = Diese App und der Server haben verschiedene Versionen von Spider Race.
problem-bad-message = Der Server konnte diese Nachricht nicht lesen.
problem-unknown-message = Der Server kennt diese Art von Nachricht nicht.
problem-no-such-room = Es gibt keinen Raum mit diesem Code. Prüfe ihn oder bitte um eine neue Einladung.
problem-password-needed = Dieser Raum hat ein Passwort.
problem-wrong-password = Das ist nicht das Passwort dieses Raums.
problem-room-full = Dieser Raum ist voll.
problem-room-locked = Der Host hat diesen Raum gesperrt.
problem-removed = Der Host hat dich aus diesem Raum entfernt.
problem-replaced = Dein Platz wurde in einem anderen Fenster oder Tab oder auf einem anderen Gerät geöffnet.
problem-room-closed = Dieser Raum ist geschlossen.
problem-stopping = Der Server fährt herunter.
problem-unavailable = Der Server kann gerade nichts speichern. Versuch es gleich noch einmal.
problem-not-host = Das kann nur der Host.
problem-not-now = Das geht gerade nicht.
problem-no-such-player = Diese Person ist nicht hier.
problem-bad-settings = Diese Einstellungen sind nicht erlaubt.
problem-illegal-move = Dieser Zug ist nicht erlaubt.
problem-out-of-order = Dieser Zug kam an, bevor ein früherer bestätigt war.
problem-not-racing = Du spielst in diesem Rennen nicht mit.
problem-paused = Das Rennen ist pausiert.
problem-no-such-race = Dieses Rennen liegt nicht oder nicht mehr auf dem Server.
problem-limit = Das überschreitet ein Limit des Servers.
problem-not-owner = Das kann nur der Raum-Admin.
problem-not-a-member = Dieser Raum kennt dieses Gerät nicht.
problem-wrong-key = Dieser persönliche Link wurde widerrufen oder ersetzt, oder er ist unvollständig.
problem-claim-waiting = Ein Host muss noch antworten.
problem-other = Der Server hat das abgelehnt.
end-unreachable = Der Server ist nicht erreichbar: { $reason }. Prüfe, ob die Adresse stimmt, ob der Server noch läuft und ob ihr im selben Netzwerk seid.
end-left = Du hast den Raum verlassen.
link-code = Ein Raumcode hat sechs Buchstaben und Ziffern, etwa K7M2QX.
link-address = Eine Serveradresse sieht so aus: 192.168.1.20:7797 oder https://spider.example.org.
link-key = Ein persönlicher Link endet mit # und 32 Buchstaben und Ziffern. Kopiere ihn ganz.
link-path = Der Pfad einer Adresse hat höchstens 200 einfache Buchstaben, Ziffern und Zeichen wie - und _.
link-invite = Ein Einladungslink sieht so aus: http://192.168.1.20:7797/r/K7M2QX.
challenge-too-long = Ein Challenge-Link hat höchstens { $most } Zeichen.
challenge-cut = Dieser Challenge-Link ist abgeschnitten. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.
challenge-newer = Diese Challenge stammt aus einer neueren Version von Spider Race.
challenge-illegal = Dieser Challenge-Link enthält ein Spiel, das gegen die Regeln verstößt.
challenge-altered = Dieser Challenge-Link wurde unterwegs verändert. Lass ihn dir noch einmal schicken.
not-a-deal-code = Das ist kein Blatt-Code wie etwa 2-9f3a. ({ $detail })

## Names, numbers and times

count-runs =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
count-undos =
    { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
count-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
count-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
count-races = { $count } Rennen
count-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
count-racers =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
count-suits =
    { $count ->
        [one] { $count } Farbe
       *[other] { $count } Farben
    }
name-qualities = Bunte Clevere Fixe Flinke Frohe Goldene Heitere Kluge Kühne Muntere Mutige Ruhige Sanfte Schlaue Tapfere Witzige
name-creatures = Ameise Amsel Biene Elster Eule Forelle Gazelle Grille Hummel Katze Lerche Libelle Meise Möwe Robbe Spinne
name-suggested = { $quality } { $creature }
name-you = { $name } (du)
name-bot = { $name } (Bot)
room-title = Raum { $code }
race-title = Rennen { $race }
nobody = Niemand
list-of-two = { $one } und { $two }
list-of-three = { $one }, { $two } und { $three }
list-of-many = { $one }, { $two } und { $count } weitere
ordinal = { $place }.
place-of = { $place } von { $count }
count-points = { $count } Pkt.
two-sentences = { $one } { $two }
date = { $dd }.{ $mm }.{ $year }
month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
minutes-and-seconds = { $minutes } min { $seconds } s
seconds = { $seconds } s
decimal-mark = ,

## The table

column-number-empty = Spalte { $number }, leer
turning-up = wird aufgedeckt
face-down = verdeckt
card-in-column = Spalte { $number }, Karte { $depth }: { $name }
spread-column-number = Spalte { $number } auffächern
stock =
    Stapel: noch { $rows ->
        [one] { $rows } Runde
       *[other] { $rows } Runden
    }
complete-runs-runs-of-all = Volle Reihen: { $runs } von { $all }
legal-moves = Mögliche Züge
milliseconds = { $ms } ms
delay = Netz
moves = Züge
score = Punkte
keys-digits = 1 bis 9, 0
key-digits = Die Reihe einer Spalte aufnehmen; dann auf eine andere legen oder noch einmal drücken für den besten Platz
keys-sideways = Links, Rechts
key-sideways = Die Spalte wechseln
keys-up-down = Hoch, Runter
key-up-down = Mehr oder weniger Karten nehmen
keys-space = Leertaste
key-space = Aufnehmen oder ablegen
keys-enter = Enter
key-enter = Die Karten an den besten Platz legen oder den Tipp spielen
tool-deal = Geben
keys-undo = U, Z, Rücktaste
key-undo = Zug zurück; gedrückt halten für mehrere
keys-redo = Y, Umschalt+Z
tool-redo = Vor
key-hint = Tipp; noch einmal für den nächsten
key-best = Im Solospiel: der beste Zug
key-finish = Abräumen, sobald der Rest Routine ist
key-read = Die markierte Spalte vorlesen, ohne Markierung die letzte Karte jeder Spalte
key-legal = Mögliche Züge auflisten
keys-replay = Leertaste, Links, Rechts
key-replay = Im Replay: abspielen, anhalten oder Zug für Zug. In der Analyse: Zug für Zug
key-escape = Die Karten zurücklegen oder ein Fenster schließen
key-tab = Von Knopf zu Knopf springen, in jeder Ansicht
key-help = Diese Seite
told-held = In der Hand: { $card }
told-marked = Ab { $card }
deal-a-new-row = Neue Runde geben
stuck-no-card-can-move = Du steckst fest: Kein Zug ist möglich.
undo-last-move = Letzten Zug zurücknehmen
told-undone = Zurückgenommen
told-moved = { $card } in Spalte { $column }
told-dealt = Neue Runde gegeben
told-turned = Spalte { $column } zeigt { $card }
told-hidden = { $count } verdeckt
legal-move = Spalte { $from } nach { $to }: { $card } auf { $onto }
legal-move-to-gap = Spalte { $from } nach { $to }: { $card } in die Lücke
two-in-a-list = { $one }, { $two }
told-column = Spalte { $column }: { $cards }
there-is-nothing-to-redo = Es gibt nichts zu wiederholen
the-rest-is-routine = Der Rest ist Routine. Drück auf „Abräumen“, dann geht es von selbst
the-host-has-switched = Der Host hat Tipps ausgeschaltet
no-useful-move-try-undoing = Kein sinnvoller Zug. Nimm Züge zurück
fill-the-gaps-then-deal = Erst die Lücken füllen, dann geben
tool-undo-limited = Zurück ({ $left })
tool-restart = Neustart
tool-hint = Tipp
tool-best-move = Bester Zug
tool-finish = Abräumen
that-takes-back-moves =
    Das nimmt { $moves } zurück und kostet { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }. Du hast noch { $left }.
that-takes-back-moves-to = Das nimmt { $moves } zurück, bis zum Anfang dieses Blatts.
restart = Neu starten?
yes-restart = Ja, neu starten
told-put-back = Zurückgelegt
told-table = Die Karten liegen. R liest sie vor, L zeigt die möglichen Züge

## Home

unfinished-challenges = Angefangene Challenges
go-on = Weiter
challenges = Challenges
result = Ergebnis
name-and-value = { $name }: { $value }
race-my-best-ghost-time = Gegen meinen besten Geist ({ $time })
the-saved-challenge-cant = Die gespeicherte Challenge lässt sich nicht öffnen. { $why }
this-computer-is-hosting = Dieser Computer hostet
stop-hosting-label = Hosten beenden
its-races-stand-still = Seine Rennen stehen still, bis du wieder hostest, und sein Tunnel wird geschlossen.
its-races-stand-still-until = Seine Rennen stehen still, bis du wieder hostest.
yes-stop = Ja, beenden
race-friends = Gegen Freunde
play-solo = Solo spielen
open-a-saved-race = Gespeichertes Rennen öffnen…
this-page-has-no = Diese Seite hat keinen Server und kann keinen Raum hosten. Spiel solo und fordere dann Freunde heraus.
got-an-invite = Eingeladen?
invite-link-or-code = Einladungslink oder Code
link-code-or-challenge = Link, Code oder Challenge
join = Beitreten
a-code-needs-its = Zum Code fehlt der Server. Füge den ganzen Link ein.
host-a-race = Rennen eröffnen
with-a-password = Mit Passwort
room-password = Raumpasswort
on-another-server = Auf anderem Server
server-address = Serveradresse
type-a-password-for-the-room = Gib ein Passwort für den Raum ein oder entferne den Haken bei „Mit Passwort“.
you-have-won-todays-deal = Du hast das Tagesspiel gewonnen.
todays-deal-is-under-way = Du hast das Tagesspiel angefangen.
a-new-daily-deal = Noch { $wait } bis zum neuen Tagesspiel.
resume = Fortsetzen
new-game = Neues Spiel
todays-deal = Tagesspiel
other-deals = Andere Blätter…
lesson = Lektion
puzzles = Rätsel
new-games-are-difficulty = Neue Spiele: { $difficulty }. Ändere das unter „Andere Blätter“.
your-rooms = Deine Räume
more-rooms = Weitere Räume
this-device-will-no = Dieses Gerät gilt in „{ $title }“ dann nicht mehr als { $name }. Um zurückzukommen, brauchst du deinen persönlichen Link oder die Zustimmung eines Hosts. Ein Raum-Admin braucht diesen Link oder einen Befehl auf dem Server.
forget-this-room = Diesen Raum vergessen?
yes-forget-it = Ja, vergessen
forget-title = { $title } vergessen
open-room = Öffnen
open-title = { $title } öffnen
open-it-to-host = Öffne ihn, um ihn wieder zu hosten.
you-are-you = Du bist { $you }.
looking-in = Wird nachgesehen…
nobody-is-there = Niemand ist da.
there-racing =
    { $names } { $count ->
        [0] ist
        [1] ist
       *[other] sind
    } da, und ein Rennen läuft.
there =
    { $names } { $count ->
        [one] ist
       *[other] sind
    } da.
it-has-been-deleted = Er wurde gelöscht oder ist abgelaufen.
your-request-was-declined = Deine Anfrage wurde abgelehnt oder ist verfallen.
it-cant-be-reached = Er ist gerade nicht erreichbar.
a-host-has-let = Ein Host hat dich hereingelassen.
you-are-in-a-race = Du bist in einem Rennen, und deine Uhr läuft.
todays-daily-is-waiting = Das Tagesspiel wartet auf dich.
open-races-to-play =
    { $count ->
        [one] { $count } offenes Rennen wartet
       *[other] { $count } offene Rennen warten
    } auf dich.
your-results-have-changed = Deine Ergebnisse haben sich geändert.
races-since = { $count } Rennen seit deinem letzten Besuch.
requests-to-answer =
    { $count ->
        [one] { $count } Anfrage wartet
       *[other] { $count } Anfragen warten
    } auf Antwort.
motto = Gleiches Blatt. Wer zuerst abräumt, gewinnt.

## Solo play

loading-the-coach = Der Coach wird geladen…
the-coach-cant-be-loaded = Der Coach lässt sich gerade nicht laden. Prüfe deine Verbindung.
the-coach-sees-no = Der Coach sieht keinen Weg mehr. Nimm Züge zurück.
best-is-a-move = Am besten: Dieser Zug { $reason }.
best-is-a-plan = Am besten: Schritt { $step } von { $length }. Der Plan { $reason }.
stop-advising = Coach aus
play-it = Ausführen
looking-for-a-win = Lösung wird gesucht…
stop = Stopp
showing-a-win-moves =
    Lösung läuft: noch { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
yes-it-can-be-won =
    Ja: Es ist in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } lösbar.
ok = OK
no-no-win-exists = Nein. Von hier aus gibt es keine Lösung. Nimm Züge zurück.
no-win-was-found = Keine Lösung gefunden. Vielleicht gibt es trotzdem eine.
show-me = Zeig es mir
look-longer = Länger suchen
new-game-more = Neues Spiel…
can-this-still-be-won = Ist das noch lösbar?
show-me-a-win = Zeig mir eine Lösung
review-this-game = Spiel analysieren
a-review-and-the-solver = Analyse und Löser sehen die verdeckten Karten. Ein Sieg danach zählt deshalb nicht.
back-to-the-room = Zurück zum Raum
copy-deal-code = Blatt-Code kopieren
race-friends-on-this-deal = Mit diesem Blatt gegen Freunde
a-review-looks-back = Die Analyse kennt im Rückblick alle Karten
yes-review-it = Ja, analysieren
the-solver-sees-the-hidden = Der Löser sieht die verdeckten Karten
yes-ask-the-solver = Ja, Löser fragen
streak-ends = { $cause }. Dieses Spiel zählt dann nicht mehr als Sieg, und deine Serie endet bei { $streak }.
end-your-streak = Deine Serie beenden?
this-game-has-gone = Dieses Spiel wurde in einem anderen Fenster fortgesetzt.
this-game-has-ended = Dieses Spiel wurde in einem anderen Fenster beendet.
a-try-unranked = Probespiel, ungewertet
back-to-the-review = Zurück zur Analyse
your-last-try-or-race = Dein letztes Probespiel oder Blatt aus einem Rennen ist nicht beendet ({ $moves }). Dieses ersetzt es. Deine eigenen Spiele und deine Statistik bleiben, wie sie sind.
replace-your-last-try = Letztes Probespiel ersetzen?
yes-replace-it = Ja, ersetzen
unfinished-and-streak = Du hast ein angefangenes Spiel ({ $label }, { $moves }). Das neue ersetzt es, und deine Serie endet bei { $streak }.
unfinished-game = Du hast ein angefangenes Spiel ({ $label }, { $moves }). Das neue ersetzt es.
give-up-the-last-game = Letztes Spiel aufgeben?
yes-give-it-up = Ja, aufgeben
resume-it = Fortsetzen
won-with-help = Mit Hilfe gewonnen
you-won = Gewonnen!
won-figures = { $time } · { $moves } · { $score } Punkte
not-counted-as-a-win = Zählt nicht als Sieg
not-counted-in-your-statistics = Zählt nicht für deine Statistik
streak-and-best = Serie: { $streak } · Bestzeit { $time }
streak-and-record = Serie: { $streak } · deine Bestzeit
the-next-daily-deal = Noch { $wait } bis zum nächsten Tagesspiel.
share-label = Teilen
public-daily-date = Öffentliches Tagesspiel { $date }
shared-won-with-help = Mit Hilfe gewonnen
shared-won = Gewonnen

## The lesson

lesson-title = Lektion: { $step } von { $steps }
thats-spider = Das ist Spider
play-a-game-with-1 = Mit 1 Farbe spielen
fine-in-a-real = Im echten Spiel geht das. Folge jetzt der orangen Markierung
new-to-spider = Neu bei Spider?
no-lesson-thanks = Nein, danke
learn-in-2-minutes = In 2 Minuten lernen
lesson-1 = Eine Karte passt auf die nächsthöhere. Zieh die 4 auf die 5 oder tippe die 4 einfach an.
lesson-2 = Das hat eine Karte aufgedeckt. Geordnete Karten einer Farbe wandern zusammen: Leg die 5 mit ihrer 4 auf die 6.
lesson-3 = Die Farben müssen nicht gleich sein. Leg die rote 2 auf die schwarze 3.
lesson-4 = Gemischte Farben wandern aber nicht zusammen: Die 3 sitzt fest. Leg nun die 8 auf die Pik-9, um ihre Spalte zu leeren.
lesson-5 = In eine leere Spalte darf jede Karte. Leg die rote 2 dorthin, dann ist die 3 wieder frei.
lesson-6 = Ziel ist eine Reihe von König bis Ass in einer Farbe. In der ersten Spalte wächst eine. Leg die schwarze 7 an.
lesson-7 = Jetzt die 6, mit ihrer 5 und 4.
lesson-8 = Und die 3.
lesson-9 = Hilft kein Zug, tippe auf den verdeckten Stapel. Er gibt eine Karte auf jede Spalte. Keine darf dabei leer sein.
lesson-10 = Glück gehabt: Die 2 ist auf deiner Reihe gelandet. Mach sie mit dem Pik-Ass voll.
lesson-end = Eine volle Reihe verlässt den Tisch. Mit acht hast du gewonnen. „Zurück“ kostet nichts, und „Bester Zug“ zeigt einen guten Plan.

## Puzzles

puzzle-title = Rätsel { $number } · { $suits }
making-a-puzzle = Rätsel wird erstellt…
empty-a-column = Leere eine Spalte
finish-a-run = Vollende eine Reihe
that-was-the-answer =
    Das war die Lösung, in { $made ->
        [one] { $made } Zug
       *[other] { $made } Zügen
    }.
solved-perfectly =
    In { $made ->
        [one] { $made } Zug
       *[other] { $made } Zügen
    } gelöst. Perfekt!
solved =
    In { $made ->
        [one] { $made } Zug
       *[other] { $made } Zügen
    } gelöst. Es geht auch in { $fewest }.
puzzle-task =
    { $goal } in { $fewest ->
        [one] { $fewest } Zug
       *[other] { $fewest } Zügen
    }, mit den Karten, die du siehst.
not-there-after-moves =
    Nach { $made ->
        [one] { $made } Zug
       *[other] { $made } Zügen
    } nicht am Ziel. Geh zurück und such einen anderen Weg.
puzzle-under-way =
    { $goal } in { $fewest ->
        [one] { $fewest } Zug
       *[other] { $fewest } Zügen
    }. Du hast { $made ->
        [one] { $made } Zug
       *[other] { $made } Züge
    } gemacht.
tool-undo = Zurück
next-puzzle = Nächstes Rätsel
show-the-answer = Lösung zeigen
skip = Überspringen

## The coach

effect-wins = gewinnt das Spiel
effect-runs =
    vollendet { $runs ->
        [one] eine Reihe
       *[other] { $runs } Reihen
    }
effect-empties =
    leert { $gaps ->
        [one] eine Spalte
       *[other] { $gaps } Spalten
    }
effect-turns = deckt eine Karte auf
effect-builds = verlängert eine Reihe
effect-joins = hält { $suit } zusammen
effect-fills =
    füllt die { $gaps ->
        [one] Lücke
       *[other] Lücken
    }
effect-deals = gibt eine neue Runde
effect-moves = legt Karten um
effect-then-deals = { $first } und gibt dann eine neue Runde
two-effects = { $one } und { $two }
move-deal = Geben
move-onto = { $card } auf { $onto }
move-into-gap = { $card } in die leere Spalte
chart-of-the-chance = Diagramm der Gewinnchance
percent = { $percent } %
under-1 = unter 1 %
over-99 = über 99 %
mistake-title = Zug { $number } kostete etwa { $cost }
better-deal = sofort geben, so wie die Karten liegen
better-move = { $first }, denn das { $reason }
better-plan = ein Plan mit { $length } Zügen, zuerst { $first }. Er { $reason }
any-other-change-in-the-chart = Jede weitere Änderung im Diagramm ist dort Kartenglück oder Pech.
played-played-better-better = Gespielt: { $played }. Besser: { $better }.
the-row-that-was-dealt = Die gegebene Runde
the-card-that-turned-up = Die aufgedeckte Karte
bad-luck-told = { $cards } bei Zug { $number } senkte die Chance von { $from } auf { $to }. Das konnte niemand wissen.
hindsight-winnable = Kennt man alle Karten, ist das Spiel vom letzten Stand aus noch lösbar.
hindsight-lost = Kennt man alle Karten, war das Spiel bis Zug { $number } lösbar, danach nicht mehr. Das muss kein Fehler gewesen sein.
hindsight-unsure = Kennt man alle Karten, war das Spiel vor Zug { $number } noch lösbar. Danach fand der Löser keine Lösung, konnte aber auch keine ausschließen.
the-solver-found-no-win = Der Löser fand für dieses Blatt keine Lösung, obwohl er alle Karten kennt.
thinking = Nachdenken
time-undoing = Zurücknehmen ({ $undos } gegenüber { $theirs })
time-moving = Ziehen ({ $moves } gegenüber { $theirs })
time-same = { $what }: etwa gleich
time-more = { $what }: { $time } mehr
time-less = { $what }: { $time } weniger
position = { $runs } und Fortschritt { $progress }
getting-to-goal-took = Bis zum Stand „{ $goal }“ dauerte es { $ours }. { $winner } war nach { $theirs } so weit.
chance-at-move-number = Chance bei Zug { $number }
chance-at-the-end = Chance am Ende
try-from-here = Ab hier probieren
next-came-next = Danach kam: { $next }.
next-step-step-length = Weiter ({ $step }/{ $length })
looking-for-mistakes = Fehler werden gesucht…
no-move-was-clearly = Nach den sichtbaren Karten war kein Zug ein klarer Fehler.
bad-luck = Pech
in-hindsight = Im Rückblick
looking-back-with-every = Rückblick mit allen Karten läuft…
where-the-time-went = Wo die Zeit blieb
the-chance-is-how = Die Chance gibt an, wie oft unser bester Bot aus so einer Stellung das ganze Spiel gewinnt. Er sieht keine verdeckte Karte und nimmt nie einen Zug zurück.
show = Zeigen

## Replays

replay = Replay
replay-title = Replay: { $title }
done = Fertig
review = Analyse
the-solver-found-no = Der Löser fand für dieses Blatt keine Lösung
previous-move = Voriger Zug
pause = Pause
replay-play = Abspielen
next-move = Nächster Zug
speed-speed = Tempo: { $speed }×
parting = Abzweig
where-they-parted = Wo es abzweigt
the-solver-is-looking = Der Löser sucht eine Lösung…
nobody-else-raced = Sonst war niemand dabei
board-number-name = Tisch { $number }: { $name }
whose-board = Wessen Tisch?
whose-game = Wessen Spiel?
save-this-race = Rennen speichern
play-this-deal = Dieses Blatt spielen
replay-figures = { $moves } · { $undos } · Fortschritt { $progress }
parting-shift = Spalte { $from } nach { $to }
parting-deal = Geben
parting-undo = Rücknahme
parting-none = nicht gemacht
parting-never = Alle Züge gleich
parting-move = Zug { $number }: { $next }
game-number = Spiel { $number }
solver = Löser

## Challenges

your-ghost = deinen Geist
against-rivals-suits = Gegen { $rivals } · { $suits }
challenge = Challenge
time = Zeit
menu = Menü
standings = Rangliste
give-up = Aufgeben?
you-keep-your-best = Deine beste Stellung zählt weiter, und du kannst trotzdem antworten.
yes-give-up = Ja, aufgeben
the-new-attempt-takes = Der neue Versuch ersetzt diesen, und in deiner Antwort steht, dass du die Karten schon kanntest.
try-again = Noch einmal?
yes-try-again = Ja, noch einmal
give-up-label = Aufgeben
finish-it-later = Später weiterspielen
your-challenge = Deine Challenge
name-challenges-you = { $name } fordert dich heraus
a-tie-for-first = Gleichstand an der Spitze
you-win = Du gewinnst!
your-ghost-wins = Dein Geist gewinnt
name-wins = { $name } gewinnt
watch-the-replay = Replay ansehen
try-again-label = Noch einmal
the-replay-shows-the-cards = Das Replay zeigt die Karten. Wenn du mitmachen willst, spiel zuerst.
race-their-ghosts = Gegen ihre Geister
your-name = Dein Name
name-is-cut = Ein Name hat höchstens { $most } Zeichen. Deiner wird als „{ $name }“ angezeigt.
you-get-the-same = Du bekommst dieselben Karten und trittst gegen den Geist an. Danach kannst du antworten.
play = Spielen
challenge-a-friend = Freunde herausfordern
send-a-reply = Antwort senden
review-my-game = Mein Spiel analysieren
share-my-result = Mein Ergebnis teilen
race-my-ghost = Gegen meinen Geist
names-had-seen-the-cards =
    { $names } { $count ->
        [one] kannte
       *[other] kannten
    } die Karten schon oder { $count ->
        [one] hatte
       *[other] hatten
    } Hilfe.
a-challenge-is-on-trust = Eine Challenge ist Vertrauenssache. Die Züge werden nach den Regeln geprüft, aber kein Server hat die Zeit gemessen.

## Standings

state-left = gegangen
state-gave-up = gab auf
state-stopped = gestoppt
nobody-has-moved-yet = Noch kein Zug
gap-level = gleichauf mit { $name }
gap-just-behind = knapp hinter { $name }
gap-just-ahead = knapp vor { $name }
gap-finished = { $name } ist im Ziel
gap-progress =
    { $progress ->
        [one] { $progress } Schritt
       *[other] { $progress } Schritte
    }
gap-behind = { $gap } hinter { $name }
gap-ahead = { $gap } vor { $name }
standings-strip = Rangliste: { $place }, { $gap }
standing = { $place }: { $name }, { $runs }, Fortschritt { $progress }, { $score } Punkte, { $moves }, { $state }
ghost-of = Geist von { $name }
rival-finished = { $name } ist nach { $time } als { $place } im Ziel
rival-completed-run = { $name } hat Reihe { $runs } vollendet
you-take-the-lead = Du gehst in Führung
name-takes-the-lead = { $name } geht in Führung
you-overtake-name-s-ghost = Du überholst den Geist von { $name }
ghost-overtakes = Der Geist von { $name } überholt dich
told-place = Du bist { $place }
name-ghost = { $name } (Geist)
state-stuck = sitzt fest
state-starts = Start { $time }
row-stock = Stapel { $rows }
row-score = { $score } Punkte

## Entering a room

your-game-is-kept = Dein Spiel bleibt erhalten und geht weiter, sobald der Server antwortet.
home = Startseite
your-table-as-it-last = Dein Tisch, wie er zuletzt war
got-a-new-link = Neuen Link bekommen?
if-the-hosts-address = Hat sich die Adresse des Hosts geändert, füge den neuen Link des Raums ein. Dann geht es dort unter deinem Namen weiter.
you-will-have-to-make =
    Du musst { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } wiederholen, { $count ->
        [one] den
       *[other] die
    } der Server nicht erhalten hat.
trust-it-only-from-the-host = Vertrau ihm nur, wenn er vom Host kommt.
new-link = Neuer Link
go-there = Dorthin
that-link-is-for-another = Dieser Link gehört zu einem anderen Raum: { $room }.
this-room-has-a-name = In diesem Raum gibt es { $name } schon. Bist du das?
no = Nein
thats-me = Das bin ich
welcome-back = Willkommen zurück.
this-is-a-personal = Das ist ein persönlicher Link, keine Einladung. Mit ihm gilt dieses Gerät als die Person, der er gehört, und übernimmt ihren Platz.
this-link-leads-to-server = Dieser Link führt zu { $server }. Vertrau ihm nur, wenn er vom Host kommt.
see-your-request-to-be-name = Deine Anfrage als { $name } ansehen
continue-as-name = Weiter als { $name }
use-the-personal-link = Persönlichen Link nutzen
be-who-you-were = Weiter wie beim alten Link
join-as-another-player = Als jemand anderes beitreten
new-room = Neuer Raum
still-trying-to-reach-server = Noch keine Verbindung zu { $server }…
the-host-may-have = Vielleicht hat der Host das Spiel geschlossen. Dein Platz bleibt dir erhalten.
connecting-to-server = Verbinde mit { $server }…
cancel = Abbrechen
tell-a-host-that-number = Nenne einem Host diese Nummer. Du musst hier nicht warten: Der Raum steht auf der Startseite, und dort siehst du, wenn du drin bist.
a-host-has-declined = Ein Host hat deine Anfrage abgelehnt, oder sie ist verfallen.
this-room-has-been = Dieser Raum wurde gelöscht oder ist abgelaufen.
play-here-instead = Lieber hier spielen
watch-instead = Lieber zuschauen
ive-been-here-before = Ich war schon mal hier
join-as-a-new-member = Als neues Mitglied beitreten
you-are-invited-to-race = Du bist zum Rennen eingeladen. Wie sollen dich die anderen nennen?
played-in-this-room = Hast du hier schon über einen älteren Link oder auf einem anderen Gerät gespielt?
be-yourself-again = Wieder du selbst sein
ask-a-host-to-let = Bitte einen Host, dieses Gerät hereinzulassen. Die Antwort kann auch später kommen.
your-name-there = Dein Name dort
ask = Anfragen
or-use-your-personal = Oder nutze deinen persönlichen Link. Ein anderes deiner Geräte zeigt ihn unter „Meine Geräte“.
personal-link = Persönlicher Link
use-it = Nutzen
back = Zurück
type-the-name-that-you-had = Gib den Namen ein, den du in diesem Raum hattest, damit der Host weiß, wer fragt.
that-is-the-rooms = Das ist der Einladungslink des Raums. Ein persönlicher Link enthält /me/.

## The lobby

invite-friends-or-add = Lade Freunde ein oder hol einen Bot dazu
guests-away = { $away } abwesend
everyone-is-ready = Alle sind bereit
guests-ready = { $ready } von { $here } bereit
guests-ready-and-away = { $ready } von { $here } bereit, { $away } abwesend
lobby = Lobby
next-race = Nächstes Rennen
invite-friends = Freunde einladen
players = Mit dabei
dealing = Karten werden gegeben…
name-starts-the-race = Warte, bis { $name } startet
waiting-for-a-host = Warten auf einen Host
start-race = Rennen starten
start-without-the-rest = Ohne die anderen starten
open-a-race-with-no = Rennen ohne Live-Start eröffnen
a-secret-shuffle-proved-winnable = Geheim gemischt und nachweislich lösbar.
a-secret-shuffle-not = Geheim gemischt, aber ungeprüft: vielleicht nicht lösbar.
todays-public-deal-it-is-a-chosen = Das öffentliche Tagesspiel. Es ist ein gewähltes Blatt: vielleicht bekannt.
a-chosen-deal-may = Ein gewähltes Blatt: vielleicht bekannt.
time-limit = Zeitlimit
no-limit = Kein Limit
after-the-first-win = Nach dem ersten Sieg
stays-open = Bleibt offen
keep-it-open-and-members = Lass es offen, dann können Mitglieder, die es verpassen, später spielen.
the-room-has-all = Der Raum hat schon so viele offene Rennen wie möglich. Dieses bleibt daher nicht offen.
members-who-miss-it-can-play = Mitglieder, die es verpassen, können später spielen. Alle haben das volle Zeitlimit. Die Punkte zählen, sobald es schließt oder alle Mitglieder gespielt haben.
finish-line = Ziellinie
season = Saison
rule-undo = Rücknahme
unlimited = Unbegrenzt
limited = Begrenzt
no-peeking = Ohne Spicken
undos = Rücknahmen
allow-hints = Tipps erlauben
offer-to-finish-routine-endings = Abräumen anbieten, wenn der Rest Routine ist
all-runs = Alle Reihen
no-end = Endlos
cards = Karten
difficulty = Schwierigkeit
hints = Tipps
on = An
off = Aus
routine-endings = Routine-Endspiele
played-out-on-request = Auf Wunsch abgeräumt
watchers-see = Publikum sieht
the-cards = Die Karten
column-heights = Spaltenhöhen
winnable = Lösbar
shuffle = Gemischt
kind-daily = Täglich
chosen = Gewählt
deal-code-or-game-record = Blatt-Code oder Spieldatei
use = Nutzen
paste-a-code-or-a-record = Füge einen Code oder den Text einer Spieldatei ein.
give-a-deal-code = Gib einen Blatt-Code ein oder wähle eine andere Art von Blatt.
that-record-cant-be-used = Diese Spieldatei lässt sich nicht nutzen: { $error }.

## A race

watchers-can-see-the-cards = Das Publikum sieht die Karten auf allen Tischen
watchers-can-no-longer = Das Publikum sieht keine Karten mehr
others-have-a-head-start = Andere haben Vorsprung
get-ready = Mach dich bereit
time-is-short = Noch { $time }
time-left = Restzeit
paused = Pausiert
the-race-goes-on = Das Rennen geht weiter
the-host-has-paused = Der Host hat das Rennen pausiert.
the-race-goes-on-once = Das Rennen geht weiter, sobald der Server wieder speichern kann.
boards-are-covered-and-the-clock = Die Tische sind abgedeckt, und die Uhr steht.
starting-in-text = Start in { $text }
all-boards = Alle Tische
open-races-for-you =
    { $count ->
        [one] { $count } offenes Rennen
       *[other] { $count } offene Rennen
    } kannst du jetzt spielen
why-covered = Alle haben dasselbe Blatt. Jede Karte hier könnte also jemandem mit einem zweiten Tab etwas verraten. Du siehst nur die Höhe der Spalten.
this-race-stays-open = Dieses Rennen bleibt offen, und du kannst es danach selbst spielen. Deshalb siehst du die Tische nicht.
pass-and-watch-the-boards = Passen und zuschauen
the-clock-is-already-running = Die Uhr läuft schon
join-this-race = Ins Rennen einsteigen
you-have-a-seat = Beim nächsten Rennen bist du dabei
you-are-watching = Du schaust zu
you-finished-place-in-time = Du bist nach { $time } als { $place } im Ziel
you-are-stuck-with-no = Du steckst fest und kannst nichts zurücknehmen
race-in-progress = Rennen läuft
board-open = offen, Höhen { $heights }
board-covered = abgedeckt, Höhen { $heights }
board-hidden = verborgen
board-not-started = nicht gestartet
board-of-name-state = Tisch von { $name }: { $state }
cleared = Abgeräumt
hidden = Verborgen
starts-at-time = Start bei { $time }

## Results

results-title = Ergebnisse: { $title }
how-it-went = So lief es
the-deal = Das Blatt
points-count-then = Dann zählen die Punkte.
each-was-timed-on-their = Für alle lief eine eigene Uhr.
ending-at = { $ending } nach { $time }
pass-and-see-the-replay = Passen und Replay ansehen
copy-results = Ergebnisse kopieren
results-copied = Ergebnisse kopiert
finish-my-board-unranked = Ungewertet zu Ende spielen
others-may-still-play = Andere können es noch spielen. Code und Challenges gibt es daher erst, wenn es schließt.
copy-code = Code kopieren
deal-code-copied = Blatt-Code kopiert
ready-for-a-rematch = { $ready } bereit zur Revanche
rematch = Revanche
leader-at = { $name } bei { $time }
the-lead-never-changed = Die Führung hat nie gewechselt.
lead-changes = { $count } Führungswechsel. In Führung: { $named }.
many-lead-changes = { $count } Führungswechsel. Zuletzt in Führung: { $named }.
you-lead-so-far = Bisher führst du
name-leads-so-far = Bisher führt { $name }
level-so-far = Bisher Gleichstand
the-first-across-the-finish = Wer zuerst die Ziellinie erreicht, gewinnt, egal mit welchem Fortschritt.
complete-runs-rank-before-progress = Volle Reihen zählen mehr als Fortschritt.
first-to-finish-by-time = Zuerst im Ziel, mit { $time } Abstand
the-only-one-to-finish = Sonst kam niemand ins Ziel
nobody-moved = Niemand hat gezogen
nobody-finished-and-the-best = Niemand kam ins Ziel. Beste Stellung: { $position }
never-moved = Nie gezogen
exactly-level-with-name = Genau gleichauf mit { $name }
finished-time-after-name = { $time } nach { $name } im Ziel
did-not-finish-and-reached = Nicht im Ziel. Erreicht: { $position }
runs-fewer =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    } weniger als { $name }
progress-behind = Im Fortschritt um { $progress } hinter { $name }
reached-the-same-position = Gleiche Stellung wie { $name }, aber { $time } später
copied-daily = Spider Race, Tagesspiel { $day } ({ $suits })
copied-race = Spider Race { $race } ({ $suits })
still-open-these-places = Noch offen: Die Plätze können sich ändern.
copied-deal = Blatt { $code }

## Pages about a room

on-day-someone-asked = Am { $day } hat jemand gebeten, als { $name } hereingelassen zu werden.
anyone-can-type-a-name = Einen Namen können alle eintippen. Frag die Person nach der Nummer ihrer Anfrage. Richtig ist { $number }.
which-member-is-it = Welches Mitglied ist es?
it-is-name = Es ist { $name }
let-them-in = Hereinlassen
let-them-in-as-name = Als { $name } hereinlassen
decline = Ablehnen
a-dailys-points-join = Die Punkte eines Tagesspiels kommen am Ende des Tages in die Monatstabelle.
days-played-in-a-row = Tage in Folge gespielt
nobody-has-played-yet = Noch hat niemand gespielt.
streak-of = { $name }: { $days } (Rekord: { $longest })
a-fresh-secret-winnable = Jeden Tag ein neues, geheimes, lösbares Blatt, mit einem Versuch pro Mitglied.
it-is-always-the-whole = Es geht immer ums ganze Spiel, nach den üblichen Regeln und ohne Vorsprung.
the-day-turns-at = Tageswechsel um
in-this-time-zone = In dieser Zeitzone. Jedes Mitglied sieht die Uhrzeit in seiner eigenen.
time-zone = Zeitzone
save = Speichern
turn-the-daily-on = Tagesspiel einschalten
turn-the-daily-off = Tagesspiel ausschalten
todays-deal-stays-as-it-is-tables = Das heutige Blatt bleibt, wie es ist. Tabellen und Serien bleiben erhalten.
your-personal-link-lets = Mit deinem persönlichen Link kommst du auf einem anderen Gerät herein, samt deinen Punkten. Bewahre ihn gut auf, falls dieses Gerät verloren geht oder seine Browserdaten gelöscht werden.
you-have-one-it-is-not = Du hast einen. Er wird nicht gespeichert und lässt sich daher nicht noch einmal anzeigen.
make-a-new-link = Neuen Link erstellen
make-my-personal-link = Persönlichen Link erstellen
revoke-the-link = Link widerrufen
this-room-knows-you-on-devices =
    Dieser Raum kennt dich auf { $count ->
        [one] { $count } Gerät
       *[other] { $count } Geräten
    }.
sign-out-the-others = Die anderen abmelden
this-is-not-an-invite = Das ist keine Einladung. Wer den Link öffnet, gilt als du. Schick ihn also niemandem.
it-is-shown-only = Er wird nur dieses eine Mal gezeigt. Kopiere ihn jetzt.
qr-code-of-your-personal = QR-Code deines persönlichen Links
copy-my-personal-link = Persönlichen Link kopieren
your-personal-link-copied = Persönlicher Link kopiert
the-link-that-you-have = Dein bisheriger Link gilt dann nicht mehr. Geräte, die ihn genutzt haben, bleiben angemeldet.
make-a-new-link-question = Neuen Link erstellen?
yes-make-it = Ja, erstellen
revoke-the-link-question = Link widerrufen?
yes-revoke-it = Ja, widerrufen
sign-out-the-others-question = Die anderen abmelden?
only-this-device-will = Du bist dann nur noch auf diesem Gerät angemeldet. Auch dein persönlicher Link wird widerrufen.
yes-sign-them-out = Ja, abmelden
by-ratings-and-past = Nach Ratings und bisherigen Zeiten sollten mit diesen Vorsprüngen alle gleichzeitig ins Ziel kommen.
no-head-start = Keiner
they-get-better-with-each = Sie werden mit jedem Rennen genauer. Fürs Rating zählen Vorsprünge nicht.
use-these = Übernehmen
no-head-starts = Keine Vorsprünge
no-races-yet = Noch keine Rennen.
open-races-not-final =
    { $count ->
        [one] { $count } offenes Rennen erscheint
       *[other] { $count } offene Rennen erscheinen
    } hier, sobald das Ergebnis feststeht.
history-first-to = Ziel: { $runs }
its-replay-has-expired = Das Replay ist abgelaufen
replay-race-race = Replay von Rennen { $race }
more = Mehr
more-on-race-race = Mehr zu Rennen { $race }
looking-it-up = Wird geladen…
first-page = Erste Seite
next-page = Nächste Seite
let-them-back = Wieder zulassen
one-of-the-rooms-hosts = Host dieses Raums
a-host-runs-the-races = Ein Host leitet die Rennen, wenn du weg bist, und kann Mitglieder wieder hereinlassen.
remove-from-the-room = Aus dem Raum entfernen
name-cant-come-back = { $name } kann erst zurückkommen, wenn der Raum-Admin es erlaubt. Die Ergebnisse bleiben.
remove-this-member = Dieses Mitglied entfernen?
yes-remove = Ja, entfernen
rating = Rating
form-with-the-latest = Form, das neueste Rennen zuletzt
head-to-head = Direkter Vergleich
head-to-head-count = { $ahead }-mal vorn, { $behind }-mal hinten
page-of-name = Seite von { $name }
the-figure-is-a-rating = Die Zahl ist ein Rating aus den Rennen dieses Raums. Alle beginnen bei 1000.
removed = Entfernt
owner = Raum-Admin
host = Host
member = Mitglied
rank-here-now = { $rank } · gerade hier
rank-last-here = { $rank } · zuletzt hier: { $day }
this-room = Dieser Raum
who-is-this = Wer ist das?
make-it-even = Chancen angleichen
results = Ergebnisse
the-rooms-daily = Tagesspiel des Raums
members = Mitglieder
history = Verlauf
seasons = Saisons
these-places-are-final = Diese Plätze stehen fest.
play-it-now = Jetzt spielen
pass = Passen
close-it-now = Jetzt schließen
season-so-far = Bisher { $races }
season-ended = Insgesamt { $races }. Beendet am { $day }.
season-in-all = Insgesamt { $races }
season-number = Saison { $number }
save-as-csv = Als CSV speichern
save-season-number-as-csv = Saison { $number } als CSV speichern
name = Name
place = Platz
points = Punkte
the-rooms-name-up = Name des Raums, bis zu { $most } Zeichen
room-name = Raumname
friday-spider = Spider am Freitag
your-colour-in-this-room = Deine Farbe in diesem Raum
to-move-the-room = Um mit dem Raum auf einen Server umzuziehen, speichere ihn und übergib die Datei an spider-race-server import.
save-the-room-to-a-file = Raum als Datei speichern
you-own-this-room = Dieser Raum gehört dir. Um ihn für immer zu verlassen, gib ihn erst an jemanden ab, mit dem Knopf neben dem Namen in der Lobby.
delete-the-room = Raum löschen
leave-for-good = Für immer verlassen
you-stop-being-a-member = Du bist dann kein Mitglied mehr, auf keinem Gerät. Kommst du zurück, fängst du neu an.
leave-for-good-question = Für immer verlassen?
yes-leave-for-good = Ja, für immer verlassen
take-my-name-out = Meinen Namen aus dem Verlauf löschen
its-members-seasons-results = Mitglieder, Saisons, Ergebnisse und Replays sind dann für immer weg, für alle.
delete-the-room-question = Raum löschen?
yes-delete-it = Ja, löschen
i-know-that-it-cant = Ich weiß, dass das endgültig ist
tick-the-box-first = Setz zuerst den Haken.

## In a room

room = Raum
chat = Chat
start-a-new-season = Neue Saison starten?
everyone-starts-again-from-no = Alle beginnen wieder bei null Punkten. Diese Tabelle bleibt unter „Saisons“ erhalten.
yes-start-it = Ja, starten
you-keep-your-best-position = Deine beste Stellung zählt weiter, aber andere können sie noch übertreffen.
end-the-race = Rennen beenden?
those-who-are-racing = Wer gerade spielt, hört sofort auf. Wer später spielt, hat weiter das volle Zeitlimit.
yes-end-it = Ja, beenden
play-title = { $title } spielen?
you-have-one-attempt = Du hast einen Versuch und dafür höchstens { $time }. Die Uhr läuft weiter, auch wenn du das Spiel schließt.
not-now = Nicht jetzt
start-my-attempt = Versuch starten
it-is-dealt-now = Die Karten werden jetzt gegeben, mit diesen Einstellungen. Du und die anderen Mitglieder findet das Rennen oben in der Lobby unter „Offene Rennen“.
open-a-race = Rennen eröffnen?
yes-open-it = Ja, eröffnen
pass-on-this-race = Bei diesem Rennen passen?
you-can-then-see = Du siehst dann die Karten, das Replay und den Chat dazu. Um Punkte kannst du es nicht mehr spielen.
yes-pass = Ja, passen
close-this-race = Dieses Rennen schließen?
nobody-more-can-begin = Niemand kann es dann mehr beginnen. Die Plätze stehen fest, sobald alle laufenden Versuche beendet sind.
yes-close-it = Ja, schließen
everyone-is-ranked-as-they = Für alle zählt der jetzige Stand.
leave-the-room = Raum verlassen?
yes-leave = Ja, verlassen
ready-for-the-next-race = Bereit fürs nächste Rennen
players-and-invite = Personen und Einladung
open-races = Offene Rennen
members-and-history = Mitglieder und Verlauf
my-devices = Meine Geräte
room-settings = Raumeinstellungen
end-the-race-label = Rennen beenden
leave-the-room-label = Raum verlassen
resume-the-race = Rennen fortsetzen
pause-the-race = Rennen pausieren
that-gives-up-this-race = Damit gibst du dieses Rennen auf. Du bleibst Mitglied, und der Raum bleibt auf der Startseite.
you-stay-a-member = Du bleibst Mitglied und behältst deine Punkte. Der Raum bleibt auf der Startseite.
that-gives-up-this-race-and = Damit gibst du dieses Rennen und deinen Platz auf.
that-gives-up-your-seat = Damit gibst du deinen Platz und alle Punkte auf.
race-race-has-begun = Rennen { $race } hat begonnen.
go-to-the-race = Zum Rennen
that-needs-the-connection = Das geht nur mit Verbindung. Versuch es noch einmal, wenn sie wieder da ist.
your-board-was-set = Dein Tisch wurde auf den Stand des Servers gesetzt.
that-race-cant-be-read = Dieses Rennen lässt sich nicht lesen: { $error }.
connection-lost-reconnecting = Verbindung verloren. Neuer Versuch…
the-server-cant-save = Der Server kann gerade nicht speichern.
your-moves-are-kept = Deine Züge bleiben erhalten.
stop-trying = Nicht mehr versuchen
mute-in-the-chat = Im Chat stummschalten
chat-unread =
    Chat, { $count ->
        [one] { $count } neue Nachricht
       *[other] { $count } neue Nachrichten
    }
lines-kept =
    { $count ->
        [one] { $count } Nachricht bleibt
       *[other] { $count } Nachrichten bleiben
    } verborgen, bis du „{ $title }“ spielst oder passt.
racers-read-what-you-say = Wer noch spielt, liest deine Nachricht erst nach dem eigenen Rennen.
nothing-has-been-said-yet = Noch hat niemand etwas geschrieben.
also-to-those-yet = Auch an alle, die noch nicht gespielt haben
message = Nachricht
to-those-who-have-played = An Mitspielende
say-something = Schreib etwas
send = Senden
good-luck = Viel Glück!
nice = Stark!
oops = Hoppla
good-game = Gut gespielt
name-the-room = Raum benennen
change-the-daily = Tagesspiel ändern
set-up-a-daily = Tagesspiel einrichten
past-dailies = Frühere Tagesspiele
asking-to-be-let-in = Bitten um Einlass
request-number-from-someone = Anfrage { $number } von jemandem, der sich { $name } nennt
answer = Antworten
answer-request-number = Anfrage { $number } beantworten
a-tunnel-gives-this-computer = Ein Tunnel gibt diesem Computer eine Adresse im Internet. Dafür braucht es eines dieser Programme, aber keines ist installiert.
a-tunnel-gives-this-computer-an = Ein Tunnel gibt diesem Computer eine Adresse im Internet. Er öffnet sich immer, wenn du hostest, bis du ihn schließt.
use-operator = { $operator } nutzen
a-room-that-lasts = Für einen dauerhaften Raum ist ein fester Link am besten.
look-again = Erneut suchen
close-the-tunnel = Tunnel schließen
stop-using-that-address = Adresse nicht mehr nutzen
or-give-the-address = Oder gib die Adresse eines Tunnels oder Proxys an, den du selbst betreibst.
the-servers-computer-can-open = Der Computer des Servers kann einen Tunnel öffnen. Drück dort in der App denselben Knopf. Oder starte den Server so:
if-it-has-a-public = Hat er schon eine öffentliche Adresse, gib sie an. Dein Link nutzt sie dann.
public-address = Öffentliche Adresse
get-cloudflared = cloudflared braucht kein Konto: Du bekommst es auf github.com/cloudflare/cloudflared.
get-tailscale = Tailscale braucht ein Konto und behält eine feste Adresse: Du bekommst es auf tailscale.com.
get-ssh = ssh braucht kein Konto: Installiere den OpenSSH-Client deines Systems.
tunnel-that-lasts = Startet { $program }. Das Spiel läuft über die Server von { $operator }. Der Link bleibt gleich, ideal für einen dauerhaften Raum.
tunnel-that-changes = Startet { $program }. Spiel und Chat laufen über die Server von { $operator } und können dort mitgelesen werden. Der Link ändert sich bei jedem Neustart des Tunnels.
this-computer-only = Nur dieser Computer.
same-network-only = Nur im selben Netzwerk.
this-computer-is-the-server = Dieser Computer ist der Server. Halte ihn wach.
this-computer-is-the-server-keep = Dieser Computer ist der Server. Halte ihn wach und lass dieses Fenster offen.
friends-need-the-new-link = Deine Freunde brauchen den neuen Link.
copy-it = Kopieren
copy-the-new-link = Neuen Link kopieren
link-copied = Link kopiert
qr-code-of-the-invite = QR-Code des Einladungslinks
copy-link = Link kopieren
change-or-close-the-tunnel = Tunnel ändern oder schließen
change-the-address = Adresse ändern
invite-over-the-internet = Übers Internet einladen
cant-connect = Keine Verbindung?
network-help =
    Alle müssen im selben WLAN oder Kabelnetzwerk sein wie der Server.

    Gäste-WLANs und viele Netze in Büros, Hotels und Hochschulen trennen die Geräte voneinander. Nutze das Hauptnetz oder einen Handy-Hotspot, oder lade übers Internet ein.

    Lädt die Seite gar nicht, liegt es meist an einer Firewall auf dem Computer des Servers. Erlaube Spider Race den Zugriff, wenn du gefragt wirst, oder lass eingehende TCP-Verbindungen zum Port des Links zu. Auch ein VPN auf einer der beiden Seiten kann die Verbindung blockieren.
over-the-internet = Übers Internet
since-you-played = Seit du gespielt hast
todays-daily = Heutiges Tagesspiel
all-open-races = Alle offenen Rennen
play-title-label = { $title } spielen
terms-and-status = { $terms }. { $status }
you-are-place-so-far = Bisher bist du { $place } in der Wertung.
you-have-passed = Du hast gepasst.
played-so-far =
    Bisher { $played ->
        [one] hat { $played }
       *[other] haben { $played }
    } gespielt.
playing-now =
    { $count ->
        [one] { $count } spielt
       *[other] { $count } spielen
    } gerade.
newcomers-passed =
    { $count ->
        [one] { $count } neues Mitglied hat
       *[other] { $count } neue Mitglieder haben
    } gepasst und es vielleicht gesehen.
it-is-closed = Es ist geschlossen.
it-closes-in-wait = Es ist noch { $wait } offen.
it-closes-within-wait = Es ist höchstens noch { $wait } offen.
your-streak-is-days =
    Deine Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
the-next-comes-at-time = Das nächste kommt um { $time } deiner Zeit.
month-label = Monat
see-race-race = Rennen { $race } ansehen
and-races-before-that = Und { $races } davor
got-it = Alles klar
you-were-place = Du warst auf dem { $place } Platz.
you-were-place-until =
    Du warst auf dem { $place } Platz, bis { $names } gespielt { $count ->
        [one] hat
       *[other] haben
    }.
news-final = { $title } ist entschieden: Du bist { $place } und hast { $points } geholt.
news-provisional = { $title }: Du bist jetzt { $place } in der Wertung.
watch-instead-of-racing = Zuschauen statt mitspielen
take-a-seat = Platz nehmen
im-not-ready = Nicht bereit
im-ready = Ich bin bereit
show-watchers-the-cards = Dem Publikum die Karten zeigen
watchers-are-shown-the-cards = Wer zuschaut, sieht die Karten und kann dieses Rennen daher später nicht spielen.
newcomers = „Neu“ heißt: erst nach dem Geben in den Raum gekommen. Der Server kann neue Freunde nicht vom zweiten Browser eines Mitglieds unterscheiden.
name-new = { $name } (neu)
outcome-finished = im Ziel nach { $time }
outcome-gave-up = aufgegeben bei Fortschritt { $progress }
outcome-stuck = festgesteckt bei Fortschritt { $progress }
outcome-progress = Fortschritt { $progress }
add-a-bot = Bot dazu:
honest = Ehrlich:
novice-adept-and-master = Neuling, Kenner und Meister sehen nur, was auch du sehen würdest, und können verlieren.
proposes-head-starts-from-past = Schlägt Vorsprünge anhand früherer Rennen vor
bots-know-the-deal = Ein gewöhnlicher Bot kennt alle Karten und folgt einer Lösung in festem Tempo. Ein ehrlicher Bot sieht nur, was du siehst.
lock-the-room-to-newcomers = Raum für Neue sperren
newcomers-need-the-rooms-password = Neue brauchen das Raumpasswort.
name-then-owns-it-with-its = Der Raum gehört dann { $name }, samt Verlauf. Nur diese Person kann ihn zurückgeben.
give-the-room-away = Raum abgeben?
yes-give-it-away = Ja, abgeben
name-then-starts-the-races = { $name } startet dann die Rennen und wählt die Regeln.
hand-the-room-over = Leitung übergeben?
yes-hand-over = Ja, übergeben
name-cant-come-back-as = { $name } kann erst als dasselbe Mitglied zurückkommen, wenn der Raum-Admin es unter „Mitglieder“ erlaubt.
remove-this-player = Diese Person entfernen?
lock-the-room-too = Auch den Raum sperren
otherwise-they-can-join = Sonst kann die Person mit einem anderen Browser neu beitreten.
rename = Umbenennen
head-start = Vorsprung
members-page = Mitgliedsseite
give-them-the-room = Raum an diese Person abgeben
make-host = Zum Host machen
state-away = weg
state-late = spielt nach
state-watching = schaut zu
state-host = Host
state-ready = bereit
state-not-ready = nicht bereit
head-start-of = { $time } Vorsprung
options-for-name = Optionen für { $name }
add-name-bot = Bot hinzufügen: { $name }
takes-about-time = Braucht etwa { $time }
final-table-after-races = Endstand nach { $races } Rennen
season-after = { $season }, nach { $races } Rennen
season-after-race = { $season }, nach Rennen { $races } von { $length }
season-you-are-place = Saison: Du bist { $place } mit { $points }
start-a-new-season-label = Neue Saison starten
a-tie = Gleichstand
won-by-name = Sieg für { $name }
podium-places = Podest: { $places }

## How to play

help-aim-title = Das Ziel
help-aim = Bilde acht Reihen, jede von König bis Ass in einer Farbe. Eine volle Reihe verlässt den Tisch von selbst. Räume alle 104 Karten ab, um zu gewinnen.
help-moving-title = Ziehen
help-moving =
    Leg eine Karte auf die nächsthöhere, egal welcher Farbe, oder in eine leere Spalte. Absteigende Karten einer Farbe wandern zusammen; die Karten oberhalb der Reihe sind abgedunkelt. Auf ein Ass passt nichts. Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.

    Zieh Karten auf eine Spalte oder tippe sie an, um sie an den besten Platz zu legen.
help-dealing-title = Geben
help-dealing = Der Stapel reicht für fünf Runden. Beim Geben kommt auf jede Spalte eine Karte, fülle also erst die leeren. In einem Fall weichen wir von der üblichen Regel ab: Mit weniger als zehn Karten auf dem Tisch lassen sich die Lücken nicht füllen, dann darfst du trotzdem geben.
help-suits-title = Mehr Farben
help-suits = Mit einer Farbe lässt sich alles Geordnete zusammen bewegen. Mit zwei oder vier blockiert eine Karte auf fremder Farbe alles, was unter ihr liegt. Mit jedem solchen Zug machst du also Schulden, die du später begleichen musst. Bezahlt wird mit leeren Spalten.
help-score-title = Punkte und Rangliste
help-score =
    Du beginnst mit 500. Jeder Zug und jedes Geben kostet 1, jede volle Reihe bringt 100. Zurücknehmen kostet nichts, geht bis zum Anfang und erstattet die Punkte.

    Im Rennen entscheiden die Punkte nie über den Platz. Wer ins Ziel kommt, wird nach Zeit gewertet. Für alle anderen zählt die beste erreichte Stellung: erst volle Reihen, dann Fortschritt. Der Fortschritt zählt die aufgedeckten Karten und die Karten, die auf der nächsthöheren ihrer Farbe liegen, bis höchstens 140.
help-any-time-title = Rennen, wann es dir passt
help-any-time =
    Ein Raum kann seine Rennen offen lassen und ein eigenes Tagesspiel haben. Du hast jeweils einen Versuch, mit eigener Uhr, neben den Geistern aller, die schon gespielt haben. Die Plätze sind vorläufig, bis das Rennen schließt.

    Ganz ohne Raum packt „Freunde herausfordern“ eines deiner Spiele in einen Link.
help-strategy-title = Strategie
help-strategy = Decke Karten früh auf und bleib möglichst in einer Farbe. Bewege hohe Karten vor niedrigen, denn die niedrigen können dann folgen. Eine leere Spalte ist mehr wert als fast jeder Zug: Nutze sie zum Sortieren und versuch, sie wieder frei zu bekommen. Räume vor jedem Geben auf, denn danach ist alles begraben.
help-hints-title = Was ein Tipp nicht sieht
help-hints = Ein Tipp kennt nur die offenen Karten und schaut einen Zug voraus. Er kann in eine Sackgasse führen, und „Kein sinnvoller Zug“ heißt nicht, dass das Spiel verloren ist. Im Solospiel kannst du stattdessen den Löser fragen. Er sieht jede Karte, daher trägt das Spiel dann den Vermerk „mit Hilfe“.
help-coach-title = Der Coach
help-coach = Der Coach spielt nur nach den Karten, die auch du siehst. Im Solospiel zeigt „Bester Zug“ seinen Plan und kostet nichts. Nach jedem Spiel zeigt „Analyse“ den Verlauf deiner Gewinnchance und die Züge, die am meisten gekostet haben.
help-winnable-title = Lösbare Blätter
help-winnable = Ein Blatt, das als lösbar gilt, hat unser Löser schon gewonnen. Er sieht die verdeckten Karten, du aber nicht. Du brauchst also vielleicht trotzdem Glück oder viele Rücknahmen. Ein Blatt mit Schwierigkeitsgrad wurde auch ohne Spicken gewonnen.
help-daily-title = Das Tagesspiel
help-daily = Alle bekommen dasselbe Blatt, und es wechselt um Mitternacht UTC. Es zählt einmal, und zwar für den Tag, an dem du den ersten Zug machst. Ungewertet kannst du es wiederholen oder das eines anderen Tages spielen.
learn-on-the-table = In zwei Minuten am Tisch lernen

## Settings

easier-to-see = Besser sehen
language = Sprache
sound-and-alerts = Ton und Hinweise
the-table = Der Tisch
text-size = Textgröße
large-print-cards = Karten in Großdruck
high-contrast = Hoher Kontrast
four-colour-deck = Vierfarbige Karten
diamonds-are-blue-and-clubs = Karo ist blau und Kreuz ist grün.
language-automatic = Automatisch
model-translated = Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.
mute-sounds = Ton aus
volume = Lautstärke
vibrate = Vibrieren
notify-me-when-a-race = Bei Rennstart benachrichtigen
the-browser-allows-this-page = Der Browser erlaubt dieser Seite keine Benachrichtigungen. Der Ton und der Titel des Tabs sagen dir trotzdem Bescheid.
the-browser-has-yet = Der Browser muss sie noch erlauben.
theme = Design
system = System
light = Hell
dark = Dunkel
green = Grün
blue = Blau
red = Rot
grey = Grau
felt = Filz
purple = Lila
black = Schwarz
card-backs = Kartenrücken
left-handed = Für die linke Hand
the-stock-and-deal = Stapel und „Geben“ sind links.
reduce-motion = Weniger Bewegung
cards-and-standings-jump = Karten und Rangliste springen direkt an ihren Platz.
orange = Orange
pink = Rosa
gold = Gold
teal = Petrol
indigo = Indigo
lime = Limette
brown = Braun

## Sheets

open-a-saved-race-label = Gespeichertes Rennen öffnen
share-your-result = Dein Ergebnis teilen
winnable-deal = Lösbares Blatt
winnable-deal-graded = Lösbares Blatt: { $difficulty }
todays-daily-deal = Heutiges Tagesspiel
plain-shuffle-not-checked = Einfach gemischt (ungeprüft)
deal-code = Blatt-Code
deal-code-such-as-2 = Blatt-Code, etwa 2-9f3a
you-can-also-drop = Du kannst die Datei eines Rennens auch in dieses Fenster ziehen.
choose-a-file = Datei wählen…
it-shows-your-pace = Es zeigt dein Tempo und verrät nichts über die Karten.
copy = Kopieren
result-copied = Ergebnis kopiert
this-link-holds-your-game = Dieser Link enthält eure Spiele, zum Vergleichen und Ansehen.
this-link-holds-the-deal = Dieser Link enthält das Blatt, deinen Namen und deinen Geist. Wer ihn bekommt, kann jederzeit dagegen antreten.
challenge-link-advice = Das braucht keinen Server und ist Vertrauenssache. Öffnet sich der Link nicht, kann man ihn in jeder App oder Seite von Spider Race unter „Eingeladen?“ einfügen.
challenge-text-advice = Das braucht keinen Server und ist Vertrauenssache. Man fügt den Text in einer App oder Seite von Spider Race unter „Eingeladen?“ ein.
share = Teilen…
solo = Solo
with-friends = Mit Freunden
races-in-all-your-rooms = Rennen in all deinen Räumen, mit dem Stand deines jeweils letzten Besuchs.
daily-with-suits = Täglich { $count }
played = Spiele
games-won = Siege
streak = Serie
best-score = Meiste Punkte
a-game-is-played = Ein Spiel zählt ab dem ersten Zug. Ein Sieg mit Hilfe zählt nicht als Sieg. „Täglich 2“ ist das Tagesspiel mit zwei Farben.

## Everywhere else

cant-change-that-why = Das lässt sich nicht ändern: { $why }.
stop-hosting = Hosten beenden?
this-window-is-the-server = Dieses Fenster ist der Server. Ohne es stehen Rennen still, und Links führen ins Leere.
go-on-hosting-with-no = Ohne Fenster weiter hosten
to-stop-later-open = Um später aufzuhören, öffne Spider Race und drück auf der Startseite „Hosten beenden“.
stop-until-i-open = Bis zum nächsten Öffnen beenden
that-language-cant-be-loaded = Diese Sprache lässt sich gerade nicht laden.
the-tunnel-has-a-new = Der Tunnel hat eine neue Adresse. Schick deinen Freunden den neuen Link.
this-browser-would-not = Dieser Browser wollte nicht kopieren. Hier ist der Text: { $text }
saved-as-place = Gespeichert als { $place }
cant-save-it-error = Speichern nicht möglich: { $error }.
that-file-cant-be-opened = Diese Datei lässt sich nicht als Rennen öffnen: { $error }.
the-race-is-starting = Das Rennen beginnt
go = Los!
that-link-is-not = Dieser Link ist unvollständig. { $fault }
canvas = Kartentisch. Drück Tab für die Knöpfe oder ? für die Tasten
this-browser-refused-the-download = dieser Browser hat den Download abgelehnt
the-browser-could-not = der Browser konnte sie nicht lesen
this-browsers-storage-is-full = der Speicher dieses Browsers ist voll oder gesperrt
name-in-this-browsers-storage = „{ $name }“ im Speicher dieses Browsers
this-browser-blocks-storage = dieser Browser sperrt den Speicher
how-to-play = Anleitung
settings = Einstellungen
keys = Tasten
statistics = Statistik
any-difficulty = Jede Schwierigkeit
fair-deals-only = Nur faire Blätter
easy = Leicht
medium = Mittel
hard = Schwer
expert = Experte
it-can-be-won = Es ist lösbar, aber vielleicht nur, wenn man die verdeckten Karten kennt.
it-has-been-won = Es wurde ohne Blick auf die verdeckten Karten gewonnen.
graded-by-how-often = Eingestuft danach, wie oft unsere Bots es ohne Spicken gewinnen.
races = Rennen
wins = Siege
best-time = Beste Zeit
first-to-runs = Ziel: { $runs }
terms-undo = Zurücknehmen: { $rule }
no-hints = keine Tipps
terms-auto-finish = Routine-Endspiele werden abgeräumt
opening-a-tunnel-through-operator = Tunnel über { $operator } wird geöffnet…
open-to-the-internet = Im Internet erreichbar, über { $operator }.
operator-has-given-an-address = { $operator } hat eine Adresse vergeben, aber von hier aus antwortet sie noch nicht. Bei deinen Freunden klappt es vielleicht schon.
the-tunnel-through-operator = Der Tunnel über { $operator } ist ausgefallen.
the-address-has-changed = Die Adresse hat sich geändert, der alte Link geht nicht mehr. Schick deinen Freunden den neuen.
go-on-when-the-window = Bei geschlossenem Fenster weiterlaufen
start-when-i-log-in = Beim Anmelden starten
shared-position = { $runs }, Fortschritt { $progress }/{ $most }
place-so-far = bisher { $place }
saved-is-newer = Der gespeicherte Eintrag „{ $name }“ stammt aus einer neueren Version von Spider Race. Er wurde als { $place } beiseitegelegt.
saved-is-damaged = Der gespeicherte Eintrag „{ $name }“ ist beschädigt. Er wurde als { $place } beiseitegelegt.
cant-save-error-you-can-play = Speichern nicht möglich: { $error }. Du kannst weiterspielen, aber der Stand geht vielleicht verloren.
daily-title = Tagesspiel { $day }
deal-is-unchecked = ungeprüft
unranked = ungewertet
assisted = mit Hilfe
stepper-more = { $name }: mehr
stepper-less = { $name }: weniger
chart-of-progress-over-time = Diagramm des Fortschritts im Zeitverlauf
close = Schließen
