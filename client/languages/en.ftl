### The source of every translation. docs/languages.md says how to add one.

## Cards, deals and rules

# One letter each, for the corner of a card.
index-jack = J
index-queen = Q
index-king = K
rank-ace = ace
rank-jack = jack
rank-queen = queen
rank-king = king
# It stands alone and after prepositions, so it is best with no article.
card = { $rank } of { $suit }
suit-spades = spades
suit-hearts = hearts
suit-diamonds = diamonds
suit-clubs = clubs
deal-is-fair = winnable without peeking
deal-is-easy = easy
deal-is-medium = medium
deal-is-hard = hard
deal-is-expert = expert
deal-is-winnable = winnable
deal-has-no-win = no win found
deal-is-chosen = chosen deal: may be known
# These follow "Undo:".
undo-unlimited = unlimited
undo-none = none
undo-limited = { $count } in all
undo-not-past-reveal = not past a turned card or a deal
undo-other = as the server allows
novice = Novice
adept = Adept
master = Master
time-ran-out = Time ran out
the-host-ended-the-race = The host ended the race
everyone-is-done = Everyone is done
check-kept = Deal checked: the code matches the commitment made before the start.
check-kept-and-seen = Deal checked: the code matches the commitment made before the start, and gives all { $cards } cards that were seen.
check-no-code = The deal was given as a record, so there is no commitment to check.
check-wrong-code = Deal check failed: the code does not match the commitment.
check-wrong-cards = Deal check failed: the code does not give the cards that were seen.
check-not-seen = Deal not checked: the race ended before this app joined.

## Refusals and errors

illegal-wrong-rank = The { $card } can't go on the { $onto }: it needs a card one rank higher
illegal-no-place = The { $card } has nowhere to go
illegal-won = The game is already won
illegal-nothing-to-undo = There is nothing to undo
illegal-no-undos-left = You have no undos left
illegal-undo-past-reveal = In this room, undo can't go back past a turned card or a deal
illegal-stock-empty = The stock is empty
illegal-empty-column = Fill every empty column before you deal
illegal-no-such-column = There is no such column
illegal-same-column = The cards are already in that column
illegal-no-cards = There are no cards to move
illegal-face-down = Only face-up cards can move
illegal-mixed-suits = Cards move together only if they are of one suit
illegal-out-of-order = Cards move together only if they run down in order
illegal-onto-ace = Nothing goes on an ace
illegal-unknown = Waiting to see the card
play-not-racing = You are not racing
play-paused = The race is paused
play-backlog = Waiting for the server to catch up
problem-claim-number = Your request is number { $number }. A host has yet to answer it.
# The same, where the code alone says too little.
problem-with-detail = { $detail }
# $summary is the message for the code, and $detail is the server's own, in English.
problem = { $detail }
problem-version = This app and the server are different versions of Spider Race.
problem-bad-message = The server could not read that message.
problem-unknown-message = The server does not know that kind of message.
problem-no-such-room = There is no room with that code. Check it, or ask for a new invite.
problem-password-needed = This room has a password.
problem-wrong-password = That is not this room's password.
problem-room-full = This room is full.
problem-room-locked = The host has locked this room.
problem-removed = The host removed you from this room.
problem-replaced = Your seat was opened in another window or tab, or on another device.
problem-room-closed = This room has closed.
problem-stopping = The server is stopping.
problem-unavailable = The server can't save anything just now. Try again in a moment.
problem-not-host = Only the host can do that.
problem-not-now = That can't be done just now.
problem-no-such-player = That player is not here.
problem-bad-settings = Those settings are not allowed.
problem-illegal-move = That move is not legal.
problem-out-of-order = That move came before an earlier one was accepted.
problem-not-racing = You are not racing in that race.
problem-paused = The race is paused.
problem-no-such-race = The server does not have that race, or no longer keeps it.
problem-limit = That is past one of the server's limits.
problem-not-owner = Only the room's owner can do that.
problem-not-a-member = This room does not know this device.
problem-wrong-key = That personal link has been revoked or replaced, or is not whole.
problem-claim-waiting = A host has yet to answer.
problem-other = The server refused that.
end-unreachable = Can't reach the server: { $reason }. Check the address, that the host is still running it, and that you are on the same network.
end-left = You left the room.
link-code = A room code is six letters and digits, such as K7M2QX.
link-address = A server's address looks like 192.168.1.20:7797 or https://spider.example.org.
link-key = A personal link ends in # and 32 letters and digits. Copy all of it.
link-path = An address's path is at most 200 plain letters, digits and marks such as - and _.
link-invite = An invite link looks like http://192.168.1.20:7797/r/K7M2QX.
challenge-too-long = A challenge link is { $most } characters at most.
challenge-cut = That challenge link is cut short. Copy all of it, or ask for it again.
challenge-newer = That challenge is from a newer version of Spider Race.
challenge-illegal = That challenge link holds a game that breaks the rules.
challenge-altered = That challenge link has been changed on its way. Ask for it again.
# $detail is in English.
not-a-deal-code = { $detail }.

## Names, numbers and times

count-runs =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-undos =
    { $count ->
        [one] { $count } undo
       *[other] { $count } undos
    }
count-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
count-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
count-races =
    { $count ->
        [one] { $count } race
       *[other] { $count } races
    }
count-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
count-racers =
    { $count ->
        [one] { $count } racer
       *[other] { $count } racers
    }
count-suits =
    { $count ->
        [one] { $count } suit
       *[other] { $count } suits
    }
# A suggested name is one word from each list. Any pair must agree.
name-qualities = Amber Bold Calm Dapper Eager Fuzzy Golden Jolly Keen Lucky Merry Nimble Plucky Quick Silver Witty
name-creatures = Badger Beetle Cricket Finch Fox Gecko Hare Heron Lynx Moth Newt Otter Owl Robin Weaver Wren
name-suggested = { $quality } { $creature }
name-you = { $name } (you)
name-bot = { $name } (bot)
room-title = Room { $code }
race-title = Race { $race }
nobody = Nobody
list-of-two = { $one } and { $two }
list-of-three = { $one }, { $two } and { $three }
list-of-many = { $one }, { $two } and { $count } more
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
place-of = { $place } of { $count }
count-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
# What stands between two sentences.
two-sentences = { $one } { $two }
# Also has $day and $month as plain numbers.
date = { $year }-{ $mm }-{ $dd }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
minutes-and-seconds = { $minutes } min { $seconds } s
seconds = { $seconds } s
# As in 0.25.
decimal-mark = { "." }

## The table

column-number-empty = Column { $number }, empty
turning-up = turning up
face-down = face down
card-in-column = Column { $number }, card { $depth }: { $name }
spread-column-number = Spread column { $number }
stock =
    Stock: { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } left
complete-runs-runs-of-all = Complete runs: { $runs } of { $all }
legal-moves = Legal moves
milliseconds = { $ms } ms
delay = Delay
moves = Moves
score = Score
keys-digits = 1 to 9, 0
key-digits = Pick up a column's run; then put it on another, or press again for its best place
keys-sideways = Left, Right
key-sideways = Move along the columns
keys-up-down = Up, Down
key-up-down = Take more or fewer cards
keys-space = Space
key-space = Pick up, or put down
keys-enter = Enter
key-enter = Send the cards to their best place, or play the hint
tool-deal = Deal
keys-undo = U, Z, Backspace
key-undo = Undo; hold it to repeat
keys-redo = Y, Shift+Z
tool-redo = Redo
key-hint = Hint; again for the next
key-best = Playing solo: the best move
key-finish = Finish, once the rest is routine
key-read = Read the marked column, or with none marked, the last card of each
key-legal = List the legal moves
keys-replay = Space, Left, Right
key-replay = In a replay: play or pause, and step. In a review: step
key-escape = Put the cards back, or close a window
key-tab = Go through the buttons, on any screen
key-help = This page
told-held = Holding { $card }
told-marked = From { $card }
deal-a-new-row = Deal a new row
stuck-no-card-can-move = Stuck: no card can move.
undo-last-move = Undo last move
told-undone = Undone
told-moved = { $card } to column { $column }
told-dealt = A row is dealt
told-turned = Column { $column } shows { $card }
told-hidden = { $count } face down
legal-move = Column { $from } to { $to }: { $card } on { $onto }
legal-move-to-gap = Column { $from } to { $to }: { $card } into the gap
two-in-a-list = { $one }, { $two }
told-column = Column { $column }: { $cards }
there-is-nothing-to-redo = There is nothing to redo
the-rest-is-routine = The rest is routine. Press Finish, and it is played for you
the-host-has-switched = The host has switched hints off
no-useful-move-try-undoing = No useful move. Try undoing
fill-the-gaps-then-deal = Fill the gaps, then deal
tool-undo-limited = Undo ({ $left })
tool-restart = Restart
tool-hint = Hint
tool-best-move = Best move
tool-finish = Finish
that-takes-back-moves = That takes back { $moves }, and uses { $count } of your { $left }.
that-takes-back-moves-to = That takes back { $moves }, to the first layout of this deal.
restart = Restart?
yes-restart = Yes, restart
told-put-back = Put back
told-table = The cards are on the table. R reads them, and L lists the moves

## Home

unfinished-challenges = Unfinished challenges
go-on = Go on
challenges = Challenges
result = Result
name-and-value = { $name }: { $value }
race-my-best-ghost-time = Race my best ghost ({ $time })
the-saved-challenge-cant = The saved challenge can't be opened. { $why }
this-computer-is-hosting = This computer is hosting
stop-hosting-label = Stop hosting
its-races-stand-still = Its races stand still until you host again, and its tunnel closes.
its-races-stand-still-until = Its races stand still until you host again.
yes-stop = Yes, stop
race-friends = Race friends
play-solo = Play solo
open-a-saved-race = Open a saved race…
this-page-has-no = This page has no server, so it can't host a room. Play solo, and challenge a friend to beat you.
got-an-invite = Got an invite?
invite-link-or-code = Invite link or code
link-code-or-challenge = Link, code or challenge
join = Join
a-code-needs-its = A code needs its server. Paste the whole link.
host-a-race = Host a race
with-a-password = With a password
room-password = Room password
on-another-server = On another server
server-address = Server address
type-a-password-for-the-room = Type a password for the room, or untick "With a password".
you-have-won-todays-deal = You have won today's deal.
todays-deal-is-under-way = Today's deal is under way.
a-new-daily-deal = A new daily deal comes in { $wait }.
resume = Resume
new-game = New game
todays-deal = Today's deal
other-deals = Other deals…
lesson = Lesson
puzzles = Puzzles
new-games-are-difficulty = New games are { $difficulty }. Change that under Other deals.
your-rooms = Your rooms
more-rooms = More rooms
this-device-will-no = This device will no longer be { $name } in { $title }. To get back in, you would need your personal link or a host's word. A room's owner needs that link, or a command on its server.
forget-this-room = Forget this room?
yes-forget-it = Yes, forget it
forget-title = Forget { $title }
open-room = Open
open-title = Open { $title }
open-it-to-host = Open it to host it again.
you-are-you = You are { $you }.
looking-in = Looking in…
nobody-is-there = Nobody is there.
there-racing =
    { $names } { $count ->
        [0] is
        [1] is
       *[other] are
    } there, and a race is on.
there =
    { $names } { $count ->
        [one] is
       *[other] are
    } there.
it-has-been-deleted = It has been deleted, or has expired.
your-request-was-declined = Your request was declined, or has lapsed.
it-cant-be-reached = It can't be reached just now.
a-host-has-let = A host has let you in.
you-are-in-a-race = You are in a race, and your clock is running.
todays-daily-is-waiting = Today's daily is waiting.
open-races-to-play =
    { $count ->
        [one] { $count } open race
       *[other] { $count } open races
    } to play.
your-results-have-changed = Your results have changed.
races-since =
    { $count ->
        [one] { $count } race
       *[other] { $count } races
    } since you were there.
requests-to-answer =
    { $count ->
        [one] { $count } request
       *[other] { $count } requests
    } to answer.
motto = Same deal. First to clear it wins.

## Solo play

loading-the-coach = Loading the coach…
the-coach-cant-be-loaded = The coach can't be loaded just now. Check your connection.
the-coach-sees-no = The coach sees no way forward. Try undoing.
best-is-a-move = Best: this { $reason }.
best-is-a-plan = Best: { $step } of { $length } in a plan that { $reason }.
stop-advising = Stop advising
play-it = Play it
looking-for-a-win = Looking for a win…
stop = Stop
showing-a-win-moves =
    Showing a win: { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } to go
yes-it-can-be-won =
    Yes: it can be won in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
ok = OK
no-no-win-exists = No. No win exists from here, so undo.
no-win-was-found = No win was found. One may exist.
show-me = Show me
look-longer = Look longer
new-game-more = New game…
can-this-still-be-won = Can this still be won?
show-me-a-win = Show me a win
review-this-game = Review this game
a-review-and-the-solver = A review and the solver both look at the hidden cards, so a win after either is not counted.
back-to-the-room = Back to the room
copy-deal-code = Copy deal code
race-friends-on-this-deal = Race friends on this deal
a-review-looks-back = A review looks back with every card known
yes-review-it = Yes, review it
the-solver-sees-the-hidden = The solver sees the hidden cards
yes-ask-the-solver = Yes, ask the solver
streak-ends = { $cause }, so this game can no longer count as a win, and your streak of { $streak } ends.
end-your-streak = End your streak?
this-game-has-gone = This game has gone on in another window.
this-game-has-ended = This game has ended in another window.
a-try-unranked = A try, unranked
back-to-the-review = Back to the review
your-last-try-or-race = Your last try or race deal is unfinished, at { $moves }. This one takes its place. Your own games and statistics stay as they are.
replace-your-last-try = Replace your last try?
yes-replace-it = Yes, replace it
unfinished-and-streak = You have an unfinished game ({ $label }, { $moves }). This new one takes its place, and ends your streak of { $streak }.
unfinished-game = You have an unfinished game ({ $label }, { $moves }). This new one takes its place.
give-up-the-last-game = Give up the last game?
yes-give-it-up = Yes, give it up
resume-it = Resume it
won-with-help = Won, with help
you-won = You won!
won-figures = { $time } · { $moves } · score { $score }
not-counted-as-a-win = Not counted as a win
not-counted-in-your-statistics = Not counted in your statistics
streak-and-best = Streak: { $streak } · best time { $time }
streak-and-record = Streak: { $streak } · your best time
the-next-daily-deal = The next daily deal comes in { $wait }.
share-label = Share
public-daily-date = Public daily { $date }
shared-won-with-help = Won with help
shared-won = Won

## The lesson

lesson-title = Lesson: { $step } of { $steps }
thats-spider = That's Spider
play-a-game-with-1 = Play a game with 1 suit
fine-in-a-real = Fine in a real game. For now, follow the orange mark
new-to-spider = New to Spider?
no-lesson-thanks = No lesson, thanks
learn-in-2-minutes = Learn in 2 minutes
lesson-1 = A card goes on one that is a rank higher. Drag the 4 onto the 5, or just tap the 4.
lesson-2 = That turned up a hidden card. Cards of one suit, in order, move together: take the 5 and its 4 to the 6.
lesson-3 = The suits need not match. Put the red 2 on the black 3.
lesson-4 = But mixed suits can't move together, so that 3 is pinned. Now put the 8 on the 9 of spades, to empty its column.
lesson-5 = An empty column takes any card. Move the red 2 there, and the 3 is free again.
lesson-6 = The aim is a run from king down to ace, in one suit. One is growing in the first column. Add the black 7 to it.
lesson-7 = Now the 6, with its 5 and 4.
lesson-8 = And the 3.
lesson-9 = When no move helps, tap the stock: the pile of backs. It deals a card onto every column, and none may be empty.
lesson-10 = Lucky: the 2 has landed on your run. Finish it with the ace of spades.
lesson-end = A complete run leaves the table. Make eight, and you have won. Undo is free, and Best move shows a good plan.

## Puzzles

puzzle-title = Puzzle { $number } · { $suits }
making-a-puzzle = Making a puzzle…
empty-a-column = Empty a column
finish-a-run = Finish a run
that-was-the-answer =
    That was the answer, in { $made ->
        [one] { $made } move
       *[other] { $made } moves
    }.
solved-perfectly =
    Solved, in { $made ->
        [one] { $made } move
       *[other] { $made } moves
    }. Perfect!
solved =
    Solved, in { $made ->
        [one] { $made } move
       *[other] { $made } moves
    }. It can be done in { $fewest }.
puzzle-task = { $goal } in { $fewest } moves, with the cards that you can see.
not-there-after-moves =
    Not there after { $made ->
        [one] { $made } move
       *[other] { $made } moves
    }. Undo, and look for another way.
puzzle-under-way =
    { $goal } in { $fewest } moves. You have made { $made ->
        [one] { $made } move
       *[other] { $made } moves
    }.
# Under an icon, with room for about eight letters.
tool-undo = Undo
next-puzzle = Next puzzle
show-the-answer = Show the answer
skip = Skip

## The coach

# These follow "this", "which" and "a plan that".
effect-wins = wins the game
effect-runs =
    completes { $runs ->
        [one] a run
       *[other] { $runs } runs
    }
effect-empties =
    empties { $gaps ->
        [one] a column
       *[other] { $gaps } columns
    }
effect-turns = turns a card
effect-builds = builds a longer run
effect-joins = keeps the { $suit } together
effect-fills =
    fills the { $gaps ->
        [one] gap
       *[other] gaps
    }
effect-deals = deals a row
effect-moves = moves cards
effect-then-deals = { $first }, then deals
two-effects = { $one } and { $two }
move-deal = a deal
move-onto = the { $card } to the { $onto }
move-into-gap = the { $card } to the empty column
chart-of-the-chance = Chart of the chance of winning
percent = { $percent }%
under-1 = under 1%
over-99 = over 99%
mistake-title = Move { $number } cost about { $cost }
better-deal = to deal at once, with the cards as they lie
better-move = { $first }, which { $reason }
better-plan = a plan of { $length } moves that { $reason }, starting with { $first }
any-other-change-in-the-chart = Any other change in the chart there is the luck of the cards.
played-played-better-better = Played: { $played }. Better: { $better }.
the-row-that-was-dealt = The row that was dealt
the-card-that-turned-up = The card that turned up
bad-luck-told = { $cards } at move { $number } took the chance from { $from } to { $to }. Nobody could have known it.
hindsight-winnable = With every card known, it can still be won from where it stopped.
hindsight-lost = With every card known, it could be won until move { $number }, and not after it. That need not have been a mistake.
hindsight-unsure = With every card known, it could still be won before move { $number }. After it the solver found no win, but could not rule one out.
the-solver-found-no-win = The solver found no win for this deal, even with every card known.
thinking = Thinking
time-undoing = Undoing ({ $undos } against { $theirs })
time-moving = Moving ({ $moves } against { $theirs })
time-same = { $what }: about the same
time-more = { $what }: { $time } more
time-less = { $what }: { $time } less
position = { $runs } and progress { $progress }
getting-to-goal-took = Getting to { $goal } took { $ours }. { $winner } was that far in { $theirs }.
chance-at-move-number = Chance at move { $number }
chance-at-the-end = Chance at the end
try-from-here = Try from here
next-came-next = Next came { $next }.
next-step-step-length = Next step ({ $step }/{ $length })
looking-for-mistakes = Looking for mistakes…
no-move-was-clearly = No move was clearly a mistake, by the cards that could be seen.
bad-luck = Bad luck
in-hindsight = In hindsight
looking-back-with-every = Looking back with every card known…
where-the-time-went = Where the time went
the-chance-is-how = The chance is how often our best bot wins the whole game from such a position. It sees no hidden card, and never undoes.
show = Show

## Replays

replay = Replay
replay-title = { $title } replay
done = Done
review = Review
the-solver-found-no = The solver found no win for this deal
previous-move = Previous move
pause = Pause
replay-play = Play
next-move = Next move
speed-speed = Speed: { $speed }×
parting = Parting
where-they-parted = Where they parted
the-solver-is-looking = The solver is looking for a win…
nobody-else-raced = Nobody else raced
board-number-name = Board { $number }: { $name }
whose-board = Whose board?
whose-game = Whose game?
save-this-race = Save this race
play-this-deal = Play this deal
replay-figures = { $moves } · { $undos } · progress { $progress }
parting-shift = column { $from } to { $to }
parting-deal = deal
parting-undo = undo
parting-none = none made
parting-never = All moves alike
parting-move = Move { $number }: { $next }
game-number = Game { $number }
solver = Solver

## Challenges

your-ghost = your ghost
against-rivals-suits = Against { $rivals } · { $suits }
challenge = Challenge
time = Time
menu = Menu
standings = Standings
give-up = Give up?
you-keep-your-best = You keep your best position, and can still send a reply.
yes-give-up = Yes, give up
the-new-attempt-takes = The new attempt takes this one's place, and a reply says that you had seen the cards.
try-again = Try again?
yes-try-again = Yes, try again
give-up-label = Give up
finish-it-later = Finish it later
your-challenge = Your challenge
name-challenges-you = { $name } challenges you
a-tie-for-first = A tie for first
you-win = You win!
your-ghost-wins = Your ghost wins
name-wins = { $name } wins
watch-the-replay = Watch the replay
try-again-label = Try again
the-replay-shows-the-cards = The replay shows the cards. To take part, race first.
race-their-ghosts = Race their ghosts
your-name = Your name
name-is-cut = A name has at most { $most } characters, so yours is shown as “{ $name }”.
you-get-the-same = You get the same cards, and race their ghost. Then you can send a reply.
play = Play
challenge-a-friend = Challenge a friend
send-a-reply = Send a reply
review-my-game = Review my game
share-my-result = Share my result
race-my-ghost = Race my ghost
names-had-seen-the-cards = { $names } had seen the cards before, or had help.
a-challenge-is-on-trust = A challenge is on trust. Its moves are checked against the rules, but no server timed them.

## Standings

state-left = left
state-gave-up = gave up
state-stopped = stopped
nobody-has-moved-yet = Nobody has moved yet
gap-level = level with { $name }
gap-just-behind = just behind { $name }
gap-just-ahead = just ahead of { $name }
gap-finished = { $name } has finished
gap-progress =
    { $progress ->
        [one] { $progress } step
       *[other] { $progress } steps
    }
gap-behind = { $gap } behind { $name }
gap-ahead = { $gap } ahead of { $name }
standings-strip = Standings: { $place }, { $gap }
standing = { $place }: { $name }, { $runs }, progress { $progress }, score { $score }, { $moves }, { $state }
ghost-of = { $name }'s ghost
rival-finished = { $name } finished { $place } in { $time }
rival-completed-run = { $name } completed run { $runs }
you-take-the-lead = You take the lead
name-takes-the-lead = { $name } takes the lead
you-overtake-name-s-ghost = You overtake { $name }'s ghost
ghost-overtakes = { $name }'s ghost overtakes you
told-place = You are { $place }
name-ghost = { $name } (ghost)
state-stuck = stuck
state-starts = start { $time }
row-stock = stock { $rows }
row-score = score { $score }

## Entering a room

your-game-is-kept = Your game is kept, and goes on once the server answers.
home = Home
your-table-as-it-last = Your table, as it last stood
got-a-new-link = Got a new link?
if-the-hosts-address = If the host's address has changed, paste the room's new link, and you go on there as yourself.
you-will-have-to-make =
    You will have to make { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } again, which the server has not had.
trust-it-only-from-the-host = Trust it only from the host.
new-link = New link
go-there = Go there
that-link-is-for-another = That link is for another room, { $room }.
this-room-has-a-name = This room has a { $name } already. Is that you?
no = No
thats-me = That's me
welcome-back = Welcome back.
this-is-a-personal = This is a personal link, not an invite. Using it makes this device whoever it belongs to, and takes their seat.
this-link-leads-to-server = This link leads to { $server }. Trust it only from the host.
see-your-request-to-be-name = See your request to be { $name }
continue-as-name = Continue as { $name }
use-the-personal-link = Use the personal link
be-who-you-were = Be who you were at the old link
join-as-another-player = Join as another player
new-room = New room
still-trying-to-reach-server = Still trying to reach { $server }…
the-host-may-have = The host may have closed the game. Your place is kept.
connecting-to-server = Connecting to { $server }…
cancel = Cancel
tell-a-host-that-number = Tell a host that number. You need not wait here: the room is on Home, which says when you are in.
a-host-has-declined = A host has declined your request, or it has lapsed.
this-room-has-been = This room has been deleted, or has expired.
play-here-instead = Play here instead
watch-instead = Watch instead
ive-been-here-before = I've been here before
join-as-a-new-member = Join as a new member
you-are-invited-to-race = You are invited to race. What should the others call you?
played-in-this-room = Played in this room by an older link, or on another device?
be-yourself-again = Be yourself again
ask-a-host-to-let = Ask a host to let this device in. They can answer later, too.
your-name-there = Your name there
ask = Ask
or-use-your-personal = Or use your personal link. Another device of yours can show it, under My devices.
personal-link = Personal link
use-it = Use it
back = Back
type-the-name-that-you-had = Type the name that you had in this room, so the host knows who asks.
that-is-the-rooms = That is the room's invite link. A personal link has /me/ in it.

## The lobby

invite-friends-or-add = Invite friends, or add a bot
guests-away = { $away } away
everyone-is-ready = Everyone is ready
guests-ready = { $ready } of { $here } ready
guests-ready-and-away = { $ready } of { $here } ready, { $away } away
lobby = Lobby
next-race = Next race
invite-friends = Invite friends
players = Players
dealing = Dealing…
name-starts-the-race = { $name } starts the race
waiting-for-a-host = Waiting for a host
start-race = Start race
start-without-the-rest = Start without the rest
open-a-race-with-no = Open a race with no live start
a-secret-shuffle-proved-winnable = A secret shuffle, proved winnable.
a-secret-shuffle-not = A secret shuffle, not checked: it may have no win.
todays-public-deal-it-is-a-chosen = Today's public deal. It is a chosen deal: may be known.
a-chosen-deal-may = A chosen deal: may be known.
time-limit = Time limit
no-limit = No limit
after-the-first-win = After the first win
stays-open = Stays open
keep-it-open-and-members = Keep it open, and members who miss it can play it later.
the-room-has-all = The room has all the open races that it can hold, so this one won't stay open.
members-who-miss-it-can-play = Members who miss it can play it later. Everyone has the whole time limit. Points count once it closes, or every member has played.
finish-line = Finish line
season = Season
rule-undo = Undo
unlimited = Unlimited
limited = Limited
no-peeking = No peeking
undos = Undos
allow-hints = Allow hints
offer-to-finish-routine-endings = Offer to finish routine endings
all-runs = All runs
no-end = No end
cards = Cards
difficulty = Difficulty
hints = Hints
on = On
off = Off
routine-endings = Routine endings
played-out-on-request = Played out on request
watchers-see = Watchers see
the-cards = The cards
column-heights = Column heights
winnable = Winnable
shuffle = Shuffle
kind-daily = Daily
chosen = Chosen
deal-code-or-game-record = Deal code or game record
use = Use
paste-a-code-or-a-record = Paste a code or a record.
give-a-deal-code = Give a deal code, or choose another kind of deal.
that-record-cant-be-used = That record can't be used: { $error }.

## A race

watchers-can-see-the-cards = Watchers can see the cards on every board
watchers-can-no-longer = Watchers can no longer see cards
others-have-a-head-start = Others have a head start
get-ready = Get ready
time-is-short = { $time } left
time-left = Time left
paused = Paused
the-race-goes-on = The race goes on
the-host-has-paused = The host has paused the race.
the-race-goes-on-once = The race goes on once the server can save again.
boards-are-covered-and-the-clock = Boards are covered, and the clock is stopped.
starting-in-text = Starting in { $text }
all-boards = All boards
open-races-for-you =
    { $count ->
        [one] { $count } open race
       *[other] { $count } open races
    } for you to play now
why-covered = Everyone has the same deal, so any card here could spoil it for a racer with a second tab. You see only each column's height.
this-race-stays-open = This race stays open, and you can play it once it is over. So its boards are kept from you.
pass-and-watch-the-boards = Pass, and watch the boards
the-clock-is-already-running = The clock is already running
join-this-race = Join this race
you-have-a-seat = You have a seat in the next race
you-are-watching = You are watching
you-finished-place-in-time = You finished { $place } in { $time }
you-are-stuck-with-no = You are stuck, with no undo
race-in-progress = Race in progress
board-open = open, heights { $heights }
board-covered = covered, heights { $heights }
board-hidden = hidden
board-not-started = not started
board-of-name-state = Board of { $name }: { $state }
cleared = Cleared
hidden = Hidden
starts-at-time = Starts at { $time }

## Results

results-title = { $title } results
how-it-went = How it went
the-deal = The deal
points-count-then = Points count then.
each-was-timed-on-their = Each was timed on their own clock.
ending-at = { $ending } at { $time }
pass-and-see-the-replay = Pass, and see the replay
copy-results = Copy results
results-copied = Results copied
finish-my-board-unranked = Finish my board, unranked
others-may-still-play = Others may still play it, so its code and challenges wait until it closes.
copy-code = Copy code
deal-code-copied = Deal code copied
ready-for-a-rematch = { $ready } ready for a rematch
rematch = Rematch
leader-at = { $name } at { $time }
the-lead-never-changed = The lead never changed.
lead-changes =
    { $count ->
        [one] { $count } lead change
       *[other] { $count } lead changes
    }. In the lead: { $named }.
many-lead-changes = { $count } lead changes. The last to lead: { $named }.
you-lead-so-far = You lead, so far
name-leads-so-far = { $name } leads, so far
level-so-far = Level, so far
the-first-across-the-finish = The first across the finish line wins, whatever the progress.
complete-runs-rank-before-progress = Complete runs rank before progress.
first-to-finish-by-time = First to finish, by { $time }
the-only-one-to-finish = The only one to finish
nobody-moved = Nobody moved
nobody-finished-and-the-best = Nobody finished, and the best position was { $position }
never-moved = Never moved
exactly-level-with-name = Exactly level with { $name }
finished-time-after-name = Finished { $time } after { $name }
did-not-finish-and-reached = Did not finish, and reached { $position }
runs-fewer =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    } fewer than { $name }
progress-behind = { $progress } behind { $name } in progress
reached-the-same-position = Reached the same position as { $name }, { $time } later
copied-daily = Spider Race, daily { $day } ({ $suits })
copied-race = Spider Race { $race } ({ $suits })
still-open-these-places = Still open: these places may change.
copied-deal = Deal { $code }

## Pages about a room

on-day-someone-asked = On { $day }, someone asked to be let in as { $name }.
anyone-can-type-a-name = Anyone can type a name. Ask them for their request's number, which should be { $number }.
which-member-is-it = Which member is it?
it-is-name = It is { $name }
let-them-in = Let them in
let-them-in-as-name = Let them in as { $name }
decline = Decline
a-dailys-points-join = A daily's points join its month's table when its day ends.
days-played-in-a-row = Days played in a row
nobody-has-played-yet = Nobody has played yet.
streak-of = { $name }: { $days } (longest { $longest })
a-fresh-secret-winnable = A fresh, secret, winnable deal each day, with one attempt for each member.
it-is-always-the-whole = It is always the whole game, with the usual rules and no head starts.
the-day-turns-at = The day turns at
in-this-time-zone = In this time zone. Each member is told the hour in their own.
time-zone = Time zone
save = Save
turn-the-daily-on = Turn the daily on
turn-the-daily-off = Turn the daily off
todays-deal-stays-as-it-is-tables = Today's deal stays as it is. Tables and streaks are kept.
your-personal-link-lets = Your personal link lets another device in as you, with your points. Keep it somewhere safe, in case this one is lost or its browser is cleared.
you-have-one-it-is-not = You have one. It is not stored, so it can't be shown again.
make-a-new-link = Make a new link
make-my-personal-link = Make my personal link
revoke-the-link = Revoke the link
this-room-knows-you-on-devices =
    This room knows you on { $count ->
        [one] { $count } device
       *[other] { $count } devices
    }.
sign-out-the-others = Sign out the others
this-is-not-an-invite = This is not an invite. Whoever opens it is you, so send it to nobody.
it-is-shown-only = It is shown only this once, so copy it now.
qr-code-of-your-personal = QR code of your personal link
copy-my-personal-link = Copy my personal link
your-personal-link-copied = Your personal link copied
the-link-that-you-have = The link that you have stops working. Devices that have used it stay in.
make-a-new-link-question = Make a new link?
yes-make-it = Yes, make it
revoke-the-link-question = Revoke the link?
yes-revoke-it = Yes, revoke it
sign-out-the-others-question = Sign out the others?
only-this-device-will = Only this device will be you. Your personal link is revoked too.
yes-sign-them-out = Yes, sign them out
by-ratings-and-past = By ratings and past times, everyone should finish together with these head starts.
no-head-start = None
they-get-better-with-each = They get better with each race. Ratings leave head starts out.
use-these = Use these
no-head-starts = No head starts
no-races-yet = No races yet.
open-races-not-final =
    { $count ->
        [one] { $count } open race
       *[other] { $count } open races
    } will be here once final.
history-first-to = first to { $runs }
its-replay-has-expired = Its replay has expired
replay-race-race = Replay race { $race }
more = More
more-on-race-race = More on race { $race }
looking-it-up = Looking it up…
first-page = First page
next-page = Next page
let-them-back = Let them back
one-of-the-rooms-hosts = One of the room's hosts
a-host-runs-the-races = A host runs the races when you are away, and can let members back in.
remove-from-the-room = Remove from the room
name-cant-come-back = { $name } can't come back until the owner lets them. Their results stay.
remove-this-member = Remove this member?
yes-remove = Yes, remove
rating = Rating
form-with-the-latest = Form, with the latest race last
head-to-head = Head to head
head-to-head-count = { $ahead } ahead, { $behind } behind
page-of-name = Page of { $name }
the-figure-is-a-rating = The figure is a rating from this room's races. Everyone starts from 1000.
removed = Removed
owner = Owner
host = Host
member = Member
rank-here-now = { $rank } · here now
rank-last-here = { $rank } · last here { $day }
this-room = This room
who-is-this = Who is this?
make-it-even = Make it even
results = Results
the-rooms-daily = The room's daily
members = Members
history = History
seasons = Seasons
these-places-are-final = These places are final.
play-it-now = Play it now
pass = Pass
close-it-now = Close it now
season-so-far = { $races } so far
season-ended = { $races } in all. It ended on { $day }.
season-in-all = { $races } in all
season-number = Season { $number }
save-as-csv = Save as CSV
save-season-number-as-csv = Save season { $number } as CSV
name = Name
place = Place
points = Points
the-rooms-name-up = The room's name, up to { $most } characters
room-name = Room name
friday-spider = Friday Spider
your-colour-in-this-room = Your colour in this room
to-move-the-room = To move the room to a server, save it, and give the file to spider-race-server import.
save-the-room-to-a-file = Save the room to a file
you-own-this-room = You own this room. To leave it for good, first give it to someone, by the button beside their name in the lobby.
delete-the-room = Delete the room
leave-for-good = Leave for good
you-stop-being-a-member = You stop being a member, on every device. If you come back, you start afresh.
leave-for-good-question = Leave for good?
yes-leave-for-good = Yes, leave for good
take-my-name-out = Take my name out of its history
its-members-seasons-results = Its members, seasons, results and replays go for ever, for everyone.
delete-the-room-question = Delete the room?
yes-delete-it = Yes, delete it
i-know-that-it-cant = I know that it can't be undone
tick-the-box-first = Tick the box first.

## In a room

room = Room
chat = Chat
start-a-new-season = Start a new season?
everyone-starts-again-from-no = Everyone starts again from no points. This table is kept under Seasons.
yes-start-it = Yes, start it
you-keep-your-best-position = You keep your best position, and others can still pass it.
end-the-race = End the race?
those-who-are-racing = Those who are racing stop where they are. Whoever plays it later still has the whole time limit.
yes-end-it = Yes, end it
play-title = Play { $title }?
you-have-one-attempt = You have one attempt, of up to { $time }. Its clock runs on even if you close the game.
not-now = Not now
start-my-attempt = Start my attempt
it-is-dealt-now = It is dealt now, by these settings. You and the other members will find it under Open races, at the top of the lobby.
open-a-race = Open a race?
yes-open-it = Yes, open it
pass-on-this-race = Pass on this race?
you-can-then-see = You can then see its cards, its replay and the talk about it. You can't play it for points.
yes-pass = Yes, pass
close-this-race = Close this race?
nobody-more-can-begin = Nobody more can begin it. Its places are final once any attempts under way have ended.
yes-close-it = Yes, close it
everyone-is-ranked-as-they = Everyone is ranked as they stand now.
leave-the-room = Leave the room?
yes-leave = Yes, leave
ready-for-the-next-race = Ready for the next race
players-and-invite = Players and invite
open-races = Open races
members-and-history = Members and history
my-devices = My devices
room-settings = Room settings
end-the-race-label = End the race
leave-the-room-label = Leave the room
resume-the-race = Resume the race
pause-the-race = Pause the race
that-gives-up-this-race = That gives up this race. You stay a member, and the room stays on Home.
you-stay-a-member = You stay a member, with your points. The room stays on Home.
that-gives-up-this-race-and = That gives up this race, and your seat.
that-gives-up-your-seat = That gives up your seat, and any points.
race-race-has-begun = Race { $race } has begun.
go-to-the-race = Go to the race
that-needs-the-connection = That needs the connection. Try again once it is back.
your-board-was-set = Your board was set to the server's.
that-race-cant-be-read = That race can't be read: { $error }.
connection-lost-reconnecting = Connection lost. Reconnecting…
the-server-cant-save = The server can't save just now.
your-moves-are-kept = Your moves are kept.
stop-trying = Stop trying
mute-in-the-chat = Mute in the chat
chat-unread =
    Chat, with { $count ->
        [one] { $count } new line
       *[other] { $count } new lines
    }
lines-kept =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    } kept from you until you play { $title }, or pass.
racers-read-what-you-say = Racers read what you say once their race is over.
nothing-has-been-said-yet = Nothing has been said yet.
also-to-those-yet = Also to those yet to play
message = Message
to-those-who-have-played = To those who have played
say-something = Say something
send = Send
good-luck = Good luck!
nice = Nice!
oops = Oops
good-game = Good game
name-the-room = Name the room
change-the-daily = Change the daily
set-up-a-daily = Set up a daily
past-dailies = Past dailies
asking-to-be-let-in = Asking to be let in
request-number-from-someone = Request { $number }, from someone who says they are { $name }
answer = Answer
answer-request-number = Answer request { $number }
a-tunnel-gives-this-computer = A tunnel gives this computer an address on the internet. That takes one of these programs, and none is installed.
a-tunnel-gives-this-computer-an = A tunnel gives this computer an address on the internet. It opens whenever you host, until you close it.
use-operator = Use { $operator }
a-room-that-lasts = A room that lasts is best with one link.
look-again = Look again
close-the-tunnel = Close the tunnel
stop-using-that-address = Stop using that address
or-give-the-address = Or give the address of a tunnel or a proxy that you run yourself.
the-servers-computer-can-open = The server's computer can open a tunnel. In its app, press this same button. Or start the server so:
if-it-has-a-public = If it has a public address already, give that, and your link will use it.
public-address = Public address
get-cloudflared = cloudflared needs no account: get it from github.com/cloudflare/cloudflared.
get-tailscale = Tailscale needs an account, and keeps one address: get it from tailscale.com.
get-ssh = ssh needs no account: install your system's OpenSSH client.
tunnel-that-lasts = Runs { $program }. The game passes through { $operator }'s servers. The link stays the same, which is best for a room that lasts.
tunnel-that-changes = Runs { $program }. The game and its chat pass through { $operator }'s servers, which can read them. The link changes whenever the tunnel restarts.
this-computer-only = This computer only.
same-network-only = Same network only.
this-computer-is-the-server = This computer is the server. Keep it awake.
this-computer-is-the-server-keep = This computer is the server. Keep it awake, with this window open.
friends-need-the-new-link = Friends need the new link.
copy-it = Copy it
copy-the-new-link = Copy the new link
link-copied = Link copied
qr-code-of-the-invite = QR code of the invite link
copy-link = Copy link
change-or-close-the-tunnel = Change or close the tunnel
change-the-address = Change the address
invite-over-the-internet = Invite over the internet
cant-connect = Can't connect?
network-help =
    Everyone must be on the same Wi-Fi or wired network as the server.

    Guest Wi-Fi, and many office, hotel and campus networks, keep devices apart. Use the main network or a phone's hotspot, or invite over the internet.

    If the page never loads, a firewall on the server's computer is the likeliest cause. Allow Spider Race when asked, or allow incoming TCP connections to the link's port. A VPN on either side can block it too.
over-the-internet = Over the internet
since-you-played = Since you played
todays-daily = Today's daily
all-open-races = All open races
play-title-label = Play { $title }
terms-and-status = { $terms }. { $status }
you-are-place-so-far = You are { $place } so far.
you-have-passed = You have passed.
played-so-far = { $played } played so far.
playing-now = { $count } playing now.
newcomers-passed =
    { $count ->
        [one] { $count } newcomer
       *[other] { $count } newcomers
    } passed, and may have seen it.
it-is-closed = It is closed.
it-closes-in-wait = It closes in { $wait }.
it-closes-within-wait = It closes within { $wait }.
your-streak-is-days =
    Your streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
the-next-comes-at-time = The next comes at { $time }, your time.
month-label = Month
see-race-race = See race { $race }
and-races-before-that = And { $races } before that
got-it = Got it
you-were-place = You were { $place }.
you-were-place-until = You were { $place }, until { $names } played.
news-final = { $title } is final: you came { $place }, for { $points }.
news-provisional = { $title }: you are now { $place }.
watch-instead-of-racing = Watch instead of racing
take-a-seat = Take a seat
im-not-ready = I'm not ready
im-ready = I'm ready
show-watchers-the-cards = Show watchers the cards
watchers-are-shown-the-cards = Watchers are shown the cards, so they can't play that race later.
newcomers = "New" marks someone who joined the room after the deal. The server can't tell a new friend from a member's second browser.
name-new = { $name } (new)
outcome-finished = finished in { $time }
outcome-gave-up = gave up at progress { $progress }
outcome-stuck = stuck at progress { $progress }
outcome-progress = progress { $progress }
add-a-bot = Add a bot:
honest = Honest:
novice-adept-and-master = Novice, Adept and Master see only what you would, and can lose.
proposes-head-starts-from-past = Proposes head starts from past races
bots-know-the-deal = Bots know the deal, unless they are honest. They follow a winning line at a set pace.
lock-the-room-to-newcomers = Lock the room to newcomers
newcomers-need-the-rooms-password = Newcomers need the room's password.
name-then-owns-it-with-its = { $name } then owns it, with its history. Only they can give it back.
give-the-room-away = Give the room away?
yes-give-it-away = Yes, give it away
name-then-starts-the-races = { $name } then starts the races, and chooses their rules.
hand-the-room-over = Hand the room over?
yes-hand-over = Yes, hand over
name-cant-come-back-as = { $name } can't come back as themselves until the owner lets them, under Members.
remove-this-player = Remove this player?
lock-the-room-too = Lock the room too
otherwise-they-can-join = Otherwise they can join anew from another browser.
rename = Rename
head-start = Head start
members-page = Member's page
give-them-the-room = Give them the room
make-host = Make host
state-away = away
state-late = playing late
state-watching = watching
state-host = host
state-ready = ready
state-not-ready = not ready
head-start-of = { $time } head start
options-for-name = Options for { $name }
add-name-bot = Add { $name } bot
takes-about-time = Takes about { $time }
final-table-after-races =
    Final table, after { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
season-after =
    { $season }, after { $races ->
        [one] { $races } race
       *[other] { $races } races
    }
season-after-race = { $season }, after race { $races } of { $length }
season-you-are-place = Season: you are { $place }, with { $points }
start-a-new-season-label = Start a new season
a-tie = a tie
won-by-name = won by { $name }
podium-places = Podium: { $places }

## How to play

help-aim-title = The aim
help-aim = Build eight runs, each from king down to ace in one suit. A complete run leaves the table by itself. Clear all 104 cards to win.
help-moving-title = Moving
help-moving =
    Put a card on one that is a rank higher, of any suit, or into an empty column. Cards that run down in one suit move together; those above the run are dimmed. Nothing goes on an ace. A face-down card turns up once it is uncovered.

    Drag cards to a column, or tap them to send them to their best place.
help-dealing-title = Dealing
help-dealing = The stock holds five rows. A deal puts a card on every column, so fill the empty ones first. We depart from the usual rule in one case: with fewer than ten cards on the table the gaps can't be filled, so you may deal anyway.
help-suits-title = More suits
help-suits = With one suit, everything in order can move together. With two or four, a card on another suit pins what lies under it, so each such move is a debt to be paid back later. Empty columns are how you pay.
help-score-title = Score and standings
help-score =
    You start with 500. Each move or deal costs 1, and each complete run adds 100. Undo is free, goes back to the start, and gives the points back.

    In a race, score never decides a place. Finishers rank by time. The rest rank by the best position that they have reached: complete runs first, then progress. Progress counts the cards turned up and the cards lying on the next higher of their own suit, up to 140.
help-any-time-title = Racing when you can
help-any-time =
    A room can keep its races open, and have a daily of its own. You get one attempt at each, on your own clock, beside the ghosts of those who have played. Places are provisional until the race closes.

    With no room at all, "Challenge a friend" puts a game of yours in a link.
help-strategy-title = Strategy
help-strategy = Turn cards up early, and prefer moves within a suit. Move high cards before low ones, since the low ones can then follow. An empty column is worth more than almost any move: use it to sort, and try to get it back. Tidy up before each deal, because it buries everything.
help-hints-title = What a hint can't see
help-hints = A hint knows only the cards that are face up, and looks one move ahead. It can lead into a dead end, and "no useful move" does not mean that the game is lost. Playing solo, you can ask the solver instead. It sees every card, so the game is then marked as assisted.
help-coach-title = The coach
help-coach = The coach plays by the cards that you can see, and no others. Playing solo, "Best move" shows its plan, and costs nothing. After any game, "Review" charts your chance of winning and shows the moves that cost most.
help-winnable-title = Winnable deals
help-winnable = A deal that is marked winnable has been won by our solver. The solver sees the hidden cards and you don't, so it can still take luck, or a lot of undoing. A deal with a difficulty has also been won without peeking.
help-daily-title = The daily deal
help-daily = Everyone gets the same one, and it changes at midnight UTC. It counts once, for the day on which you make its first move. You can play it again, or play another day's, unranked.
learn-on-the-table = Learn on the table, in two minutes

## Settings

easier-to-see = Easier to see
language = Language
sound-and-alerts = Sound and alerts
the-table = The table
text-size = Text size
large-print-cards = Large-print cards
high-contrast = High contrast
four-colour-deck = Four-colour deck
diamonds-are-blue-and-clubs = Diamonds are blue and clubs are green.
language-automatic = Automatic
model-translated = All but English are model-translated.
mute-sounds = Mute sounds
volume = Volume
vibrate = Vibrate
notify-me-when-a-race = Notify me when a race starts
the-browser-allows-this-page = The browser allows this page no notifications. The sound and the tab's title still tell you.
the-browser-has-yet = The browser has yet to allow them.
theme = Theme
system = System
light = Light
dark = Dark
green = Green
blue = Blue
red = Red
grey = Grey
felt = Felt
purple = Purple
black = Black
card-backs = Card backs
left-handed = Left-handed
the-stock-and-deal = The stock and Deal are on the left.
reduce-motion = Reduce motion
cards-and-standings-jump = Cards and standings jump to their places.
orange = Orange
pink = Pink
gold = Gold
teal = Teal
indigo = Indigo
lime = Lime
brown = Brown

## Sheets

open-a-saved-race-label = Open a saved race
share-your-result = Share your result
winnable-deal = Winnable deal
winnable-deal-graded = Winnable deal: { $difficulty }
todays-daily-deal = Today's daily deal
plain-shuffle-not-checked = Plain shuffle (not checked)
deal-code = Deal code
deal-code-such-as-2 = Deal code, such as 2-9f3a
you-can-also-drop = You can also drop a race's file on this window.
choose-a-file = Choose a file…
it-shows-your-pace = It shows your pace, and nothing of the cards.
copy = Copy
result-copied = Result copied
this-link-holds-your-game = This link holds your game and theirs, to compare and replay.
this-link-holds-the-deal = This link holds the deal, your name and your ghost. Your friend races it when they like.
challenge-link-advice = It needs no server, and is on trust. If it won't open, they can paste it under "Got an invite?" in any Spider Race app or page.
challenge-text-advice = It needs no server, and is on trust. They paste it under "Got an invite?" in any Spider Race app or page.
share = Share…
solo = Solo
with-friends = With friends
races-in-all-your-rooms = Races in all your rooms, as of your last visit to each.
daily-with-suits = Daily { $count }
played = Played
games-won = Won
streak = Streak
best-score = Best score
a-game-is-played = A game is played from its first move. An assisted win does not count as won. Daily 2 is the daily deal with two suits.

## Everywhere else

cant-change-that-why = Can't change that: { $why }.
stop-hosting = Stop hosting?
this-window-is-the-server = This window is the server. Without it, races stand still and links lead nowhere.
go-on-hosting-with-no = Go on hosting with no window
to-stop-later-open = To stop later, open Spider Race and press Stop hosting on Home.
stop-until-i-open = Stop until I open it again
that-language-cant-be-loaded = That language can't be loaded just now.
the-tunnel-has-a-new = The tunnel has a new address. Send friends the new link.
this-browser-would-not = This browser would not copy. Here it is: { $text }
saved-as-place = Saved as { $place }
cant-save-it-error = Can't save it: { $error }.
that-file-cant-be-opened = That file can't be opened as a race: { $error }.
the-race-is-starting = The race is starting
go = Go!
that-link-is-not = That link is not whole. { $fault }
canvas = Card table. Press Tab for the buttons, or ? for the keys
this-browser-refused-the-download = this browser refused the download
the-browser-could-not = the browser could not read it
this-browsers-storage-is-full = this browser's storage is full or blocked
name-in-this-browsers-storage = "{ $name }" in this browser's storage
this-browser-blocks-storage = this browser blocks storage
how-to-play = How to play
settings = Settings
keys = Keys
statistics = Statistics
any-difficulty = Any difficulty
fair-deals-only = Fair deals only
easy = Easy
medium = Medium
hard = Hard
expert = Expert
it-can-be-won = It can be won, but perhaps only by knowing the hidden cards.
it-has-been-won = It has been won without peeking at the hidden cards.
graded-by-how-often = Graded by how often our bots win it without peeking.
races = Races
wins = Wins
best-time = Best time
first-to-runs = First to { $runs }
terms-undo = undo: { $rule }
no-hints = no hints
terms-auto-finish = routine endings are played out
opening-a-tunnel-through-operator = Opening a tunnel through { $operator }…
open-to-the-internet = Open to the internet, through { $operator }.
operator-has-given-an-address = { $operator } has given an address, but it does not answer from here yet. It may for your friends.
the-tunnel-through-operator = The tunnel through { $operator } is down.
the-address-has-changed = The address has changed, so the old link is dead. Send friends the new one.
go-on-when-the-window = Go on when the window is closed
start-when-i-log-in = Start when I log in
shared-position = { $runs }, progress { $progress }/{ $most }
place-so-far = { $place } so far
saved-is-newer = The saved "{ $name }" is from a newer version of Spider Race. It was set aside as { $place }.
saved-is-damaged = The saved "{ $name }" is damaged. It was set aside as { $place }.
cant-save-error-you-can-play = Can't save: { $error }. You can play on, but it may not be kept.
daily-title = Daily { $day }
deal-is-unchecked = not checked
unranked = unranked
assisted = assisted
stepper-more = { $name }: more
stepper-less = { $name }: less
chart-of-progress-over-time = Chart of progress over time
close = Close
