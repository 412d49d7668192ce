### French. Model-translated from en.ftl.

## Cards, deals and rules

index-jack = V
index-queen = D
index-king = R
rank-ace = as
rank-jack = valet
rank-queen = dame
rank-king = roi
card = { $rank } de { $suit }
suit-spades = pique
suit-hearts = cœur
suit-diamonds = carreau
suit-clubs = trèfle
deal-is-fair = gagnable à la loyale
deal-is-easy = facile
deal-is-medium = moyen
deal-is-hard = difficile
deal-is-expert = expert
deal-is-winnable = gagnable
deal-has-no-win = aucune solution trouvée
deal-is-chosen = donne choisie : peut-être connue
undo-unlimited = illimitée
undo-none = aucune
undo-limited = { $count } en tout
undo-not-past-reveal = pas au-delà d’une carte retournée ou d’une distribution
undo-other = selon le serveur
novice = Novice
adept = Initié
master = Maître
time-ran-out = Temps écoulé
the-host-ended-the-race = L’hôte a mis fin à la course
everyone-is-done = Tout le monde a fini
check-kept = Donne vérifiée : le code correspond à l’engagement pris avant le départ.
check-kept-and-seen = Donne vérifiée : le code correspond à l’engagement pris avant le départ et produit bien les { $cards } cartes vues.
check-no-code = La donne vient d’une partie enregistrée : il n’y a pas d’engagement à vérifier.
check-wrong-code = Échec de la vérification : le code de la donne ne correspond pas à l’engagement.
check-wrong-cards = Échec de la vérification : le code de la donne ne produit pas les cartes vues.
check-not-seen = Donne non vérifiée : la course s’est terminée avant l’arrivée de cette appli.

## Refusals and errors

illegal-wrong-rank = Impossible de jouer { $card } sur { $onto } : il faut une carte de la valeur juste au-dessus
illegal-no-place = Aucune place pour cette carte : { $card }
illegal-won = La partie est déjà gagnée
illegal-nothing-to-undo = Il n’y a rien à annuler
illegal-no-undos-left = Vous n’avez plus d’annulations
illegal-undo-past-reveal = Dans ce salon, on ne peut pas annuler au-delà d’une carte retournée ou d’une distribution
illegal-stock-empty = La pioche est vide
illegal-empty-column = Remplissez toutes les colonnes vides avant de piocher
illegal-no-such-column = Cette colonne n’existe pas
illegal-same-column = Les cartes sont déjà dans cette colonne
illegal-no-cards = Il n’y a aucune carte à déplacer
illegal-face-down = Seules les cartes visibles se déplacent
illegal-mixed-suits = Pour bouger ensemble, les cartes doivent être de la même couleur
illegal-out-of-order = Pour bouger ensemble, les cartes doivent se suivre en descendant
illegal-onto-ace = Rien ne se pose sur un as
illegal-unknown = En attente de la carte
play-not-racing = Vous n’êtes pas en course
play-paused = La course est en pause
play-backlog = En attente du serveur, qui a pris du retard
problem-claim-number = Votre demande porte le numéro { $number }. Aucun hôte n’y a encore répondu.
problem-with-detail = { $summary } ({ $detail })
problem = { $summary }
problem-version = Cette appli et le serveur n’ont pas la même version de Spider Race.
problem-bad-message = Le serveur n’a pas pu lire ce message.
problem-unknown-message = Le serveur ne connaît pas ce type de message.
problem-no-such-room = Aucun salon n’a ce code. Vérifiez-le ou demandez une nouvelle invitation.
problem-password-needed = Ce salon a un mot de passe.
problem-wrong-password = Ce n’est pas le mot de passe de ce salon.
problem-room-full = Ce salon est complet.
problem-room-locked = L’hôte a verrouillé ce salon.
problem-removed = L’hôte vous a retiré l’accès à ce salon.
problem-replaced = Votre place a été reprise dans une autre fenêtre, un autre onglet ou sur un autre appareil.
problem-room-closed = Ce salon a fermé.
problem-stopping = Le serveur s’arrête.
problem-unavailable = Le serveur ne peut rien enregistrer pour le moment. Réessayez dans un instant.
problem-not-host = C’est réservé à l’hôte.
problem-not-now = Ce n’est pas possible pour le moment.
problem-no-such-player = Cette personne n’est pas là.
problem-bad-settings = Ces réglages ne sont pas autorisés.
problem-illegal-move = Ce coup n’est pas permis.
problem-out-of-order = Ce coup est arrivé avant qu’un coup précédent soit accepté.
problem-not-racing = Vous ne participez pas à cette course.
problem-paused = La course est en pause.
problem-no-such-race = Le serveur n’a pas cette course, ou ne l’a plus.
problem-limit = Cela dépasse une des limites du serveur.
problem-not-owner = C’est réservé au propriétaire du salon.
problem-not-a-member = Ce salon ne connaît pas cet appareil.
problem-wrong-key = Ce lien personnel a été révoqué ou remplacé, ou il est incomplet.
problem-claim-waiting = Aucun hôte n’a encore répondu.
problem-other = Le serveur a refusé.
end-unreachable = Serveur injoignable : { $reason }. Vérifiez l’adresse, que l’hôte ne l’a pas arrêté et que vous êtes sur le même réseau.
end-left = Vous avez quitté le salon.
link-code = Un code de salon compte six lettres et chiffres, comme K7M2QX.
link-address = Une adresse de serveur ressemble à 192.168.1.20:7797 ou à https://spider.example.org.
link-key = Un lien personnel se termine par # suivi de 32 lettres et chiffres. Copiez-le en entier.
link-path = Le chemin d’une adresse compte au plus 200 lettres sans accent, chiffres et signes comme - et _.
link-invite = Un lien d’invitation ressemble à http://192.168.1.20:7797/r/K7M2QX.
challenge-too-long = Un lien de défi compte au plus { $most } caractères.
challenge-cut = Ce lien de défi est tronqué. Copiez-le en entier ou redemandez-le.
challenge-newer = Ce défi vient d’une version plus récente de Spider Race.
challenge-illegal = Ce lien de défi contient une partie contraire aux règles.
challenge-altered = Ce lien de défi a été modifié en route. Redemandez-le.
not-a-deal-code = Ce n’est pas un code de donne, comme 2-9f3a. ({ $detail })

## Names, numbers and times

count-runs =
    { $count ->
        [one] { $count } suite
       *[other] { $count } suites
    }
count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
count-undos =
    { $count ->
        [one] { $count } annulation
       *[other] { $count } annulations
    }
count-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
count-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
count-races =
    { $count ->
        [one] { $count } course
       *[other] { $count } courses
    }
count-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
count-racers =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
count-suits =
    { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }
name-qualities = Agile Argenté Brave Calme Doré Futé Habile Hardi Joyeux Malin Rapide Rêveur Rieur Rusé Sage Vif
name-creatures = Castor Dauphin Faucon Gecko Grillon Héron Hibou Koala Lièvre Lynx Merle Ourson Panda Pinson Renard Triton
name-suggested = { $creature } { $quality }
name-you = { $name } (vous)
name-bot = { $name } (robot)
room-title = Salon { $code }
race-title = Course { $race }
nobody = Personne
list-of-two = { $one } et { $two }
list-of-three = { $one }, { $two } et { $three }
list-of-many =
    { $one }, { $two } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
ordinal =
    { $place ->
        [1] { $place }er
       *[other] { $place }e
    }
place-of = { $place } sur { $count }
count-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
two-sentences = { $one } { $two }
date = { $dd }/{ $mm }/{ $year }
month =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
minutes-and-seconds = { $minutes } min { $seconds } s
seconds = { $seconds } s
decimal-mark = ,

## The table

column-number-empty = Colonne { $number }, vide
turning-up = en train de se retourner
face-down = face cachée
card-in-column = Colonne { $number }, carte { $depth } : { $name }
spread-column-number = Étaler la colonne { $number }
stock =
    Pioche : il reste { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }
complete-runs-runs-of-all = Suites complètes : { $runs } sur { $all }
legal-moves = Coups permis
milliseconds = { $ms } ms
delay = Latence
moves = Coups
score = Score
keys-digits = 1 à 9, 0
key-digits = Prendre la suite d’une colonne, puis la poser sur une autre, ou rappuyer pour l’envoyer à la meilleure place
keys-sideways = Gauche, Droite
key-sideways = Passer d’une colonne à l’autre
keys-up-down = Haut, Bas
key-up-down = Prendre plus ou moins de cartes
keys-space = Espace
key-space = Prendre ou poser
keys-enter = Entrée
key-enter = Envoyer les cartes à la meilleure place, ou jouer l’indice
tool-deal = Piocher
keys-undo = U, Z, Retour arrière
key-undo = Annuler ; maintenir pour répéter
keys-redo = Y, Maj+Z
tool-redo = Rétablir
key-hint = Indice ; rappuyer pour le suivant
key-best = En solo : le meilleur coup
key-finish = Finir, quand le reste va de soi
key-read = Lire la colonne marquée ou, à défaut, la dernière carte de chacune
key-legal = Lister les coups permis
keys-replay = Espace, Gauche, Droite
key-replay = Dans un replay : lecture ou pause, et coup par coup. Dans une analyse : coup par coup
key-escape = Reposer les cartes, ou fermer une fenêtre
key-tab = Parcourir les boutons, sur tous les écrans
key-help = Cette page
told-held = En main : { $card }
told-marked = À partir de la carte { $card }
deal-a-new-row = Distribuer une nouvelle rangée
stuck-no-card-can-move = Impasse : aucune carte ne peut bouger.
undo-last-move = Annuler le dernier coup
told-undone = Coup annulé
told-moved = { $card } vers la colonne { $column }
told-dealt = Une rangée est distribuée
told-turned = Colonne { $column }, carte retournée : { $card }
told-hidden =
    { $count ->
        [one] { $count } carte cachée
       *[other] { $count } cartes cachées
    }
legal-move = Colonne { $from } vers { $to } : { $card } sur { $onto }
legal-move-to-gap = Colonne { $from } vers { $to } : { $card } dans la colonne vide
two-in-a-list = { $one }, { $two }
told-column = Colonne { $column } : { $cards }
there-is-nothing-to-redo = Il n’y a rien à rétablir
the-rest-is-routine = Le reste va de soi. Appuyez sur Finir, et le jeu s’en charge
the-host-has-switched = L’hôte a désactivé les indices
no-useful-move-try-undoing = Aucun coup utile. Essayez d’annuler
fill-the-gaps-then-deal = Remplissez les colonnes vides, puis piochez
tool-undo-limited = Annuler ({ $left })
tool-restart = Rejouer
tool-hint = Indice
tool-best-move = Bon coup
tool-finish = Finir
that-takes-back-moves = Cela annule { $moves }. Il vous reste { $left }, et cela en utilise { $count }.
that-takes-back-moves-to = Cela annule { $moves } et vous ramène au début de cette donne.
restart = Rejouer du début ?
yes-restart = Oui, rejouer
told-put-back = Cartes reposées
told-table = Les cartes sont sur la table. R les lit et L liste les coups

## Home

unfinished-challenges = Défis en cours
go-on = Continuer
challenges = Défis
result = Résultat
name-and-value = { $name } : { $value }
race-my-best-ghost-time = Affronter mon meilleur fantôme ({ $time })
the-saved-challenge-cant = Impossible d’ouvrir le défi enregistré. { $why }
this-computer-is-hosting = Cet ordinateur héberge
stop-hosting-label = Ne plus héberger
its-races-stand-still = Ses courses seront suspendues jusqu’à ce que vous hébergiez à nouveau, et son tunnel se fermera.
its-races-stand-still-until = Ses courses seront suspendues jusqu’à ce que vous hébergiez à nouveau.
yes-stop = Oui, arrêter
race-friends = Course entre amis
play-solo = Jouer en solo
open-a-saved-race = Ouvrir une course…
this-page-has-no = Cette page n’a pas de serveur et ne peut donc pas héberger de salon. Jouez en solo, puis défiez un ami de faire mieux.
got-an-invite = Une invitation ?
invite-link-or-code = Lien ou code d’invitation
link-code-or-challenge = Lien, code ou défi
join = Rejoindre
a-code-needs-its = Un code ne suffit pas sans son serveur. Collez le lien entier.
host-a-race = Créer une course
with-a-password = Avec mot de passe
room-password = Mot de passe du salon
on-another-server = Sur un autre serveur
server-address = Adresse du serveur
type-a-password-for-the-room = Saisissez un mot de passe pour le salon, ou décochez « Avec mot de passe ».
you-have-won-todays-deal = Vous avez gagné la donne du jour.
todays-deal-is-under-way = La donne du jour est en cours.
a-new-daily-deal = Nouvelle donne du jour dans { $wait }.
resume = Reprendre
new-game = Nouvelle partie
todays-deal = Donne du jour
other-deals = Autres donnes…
lesson = Leçon
puzzles = Casse-têtes
new-games-are-difficulty = Niveau des nouvelles parties : { $difficulty }. Changez-le dans « Autres donnes ».
your-rooms = Vos salons
more-rooms = Plus de salons
this-device-will-no = Cet appareil ne sera plus { $name } dans « { $title } ». Pour y revenir, il vous faudra votre lien personnel ou l’accord d’un hôte. Le propriétaire d’un salon a besoin de ce lien, ou d’une commande sur son serveur.
forget-this-room = Oublier ce salon ?
yes-forget-it = Oui, l’oublier
forget-title = Oublier « { $title } »
open-room = Ouvrir
open-title = Ouvrir « { $title } »
open-it-to-host = Ouvrez-le pour l’héberger à nouveau.
you-are-you = Vous êtes { $you }.
looking-in = On jette un œil…
nobody-is-there = Il n’y a personne.
there-racing =
    { $names } { $count ->
        [0] n’est là, mais
        [1] est là, et
       *[other] sont là, et
    } une course est en cours.
there =
    { $names } { $count ->
        [one] est
       *[other] sont
    } là.
it-has-been-deleted = Il a été supprimé ou a expiré.
your-request-was-declined = Votre demande a été refusée ou a expiré.
it-cant-be-reached = Il est injoignable pour le moment.
a-host-has-let = Un hôte a accepté votre demande.
you-are-in-a-race = Vous êtes en course, et votre chrono tourne.
todays-daily-is-waiting = La donne du jour vous attend.
open-races-to-play =
    { $count ->
        [one] { $count } course ouverte
       *[other] { $count } courses ouvertes
    } à jouer.
your-results-have-changed = Vos résultats ont changé.
races-since =
    { $count ->
        [one] { $count } course
       *[other] { $count } courses
    } depuis votre dernier passage.
requests-to-answer =
    { $count ->
        [one] { $count } demande
       *[other] { $count } demandes
    } en attente.
motto = Même donne. Qui finit en premier gagne.

## Solo play

loading-the-coach = Chargement du coach…
the-coach-cant-be-loaded = Impossible de charger le coach pour le moment. Vérifiez votre connexion.
the-coach-sees-no = Le coach ne voit pas d’issue. Essayez d’annuler.
best-is-a-move = Le mieux : ce coup { $reason }.
best-is-a-plan = Le mieux : étape { $step } sur { $length } d’un plan qui { $reason }.
stop-advising = Arrêter les conseils
play-it = Jouer ce coup
looking-for-a-win = Recherche d’une solution…
stop = Arrêter
showing-a-win-moves =
    Solution en cours : encore { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
yes-it-can-be-won =
    Oui : on peut gagner en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
ok = OK
no-no-win-exists = Non. Impossible de gagner à partir d’ici : annulez.
no-win-was-found = Aucune solution trouvée. Il en existe peut-être une.
show-me = Montrez-moi
look-longer = Chercher encore
new-game-more = Nouvelle partie…
can-this-still-be-won = Peut-on encore gagner ?
show-me-a-win = Voir une solution
review-this-game = Analyser cette partie
a-review-and-the-solver = L’analyse et le solveur regardent les cartes cachées : une victoire obtenue ensuite ne compte pas.
back-to-the-room = Retour au salon
copy-deal-code = Copier le code de donne
race-friends-on-this-deal = Course entre amis sur cette donne
a-review-looks-back = L’analyse revoit la partie en connaissant toutes les cartes
yes-review-it = Oui, analyser
the-solver-sees-the-hidden = Le solveur voit les cartes cachées
yes-ask-the-solver = Oui, demander au solveur
streak-ends = { $cause } : cette partie ne pourra donc plus compter comme une victoire, et votre série de { $streak } prendra fin.
end-your-streak = Mettre fin à votre série ?
this-game-has-gone = Cette partie s’est poursuivie dans une autre fenêtre.
this-game-has-ended = Cette partie s’est terminée dans une autre fenêtre.
a-try-unranked = Essai non classé
back-to-the-review = Retour à l’analyse
your-last-try-or-race = Vous n’avez pas fini votre dernier essai ou votre dernière donne de course ({ $moves }). Cette partie prendra sa place. Vos propres parties et statistiques ne changent pas.
replace-your-last-try = Remplacer votre dernier essai ?
yes-replace-it = Oui, le remplacer
unfinished-and-streak = Vous avez une partie en cours ({ $label }, { $moves }). La nouvelle la remplacera et mettra fin à votre série de { $streak }.
unfinished-game = Vous avez une partie en cours ({ $label }, { $moves }). La nouvelle la remplacera.
give-up-the-last-game = Abandonner la dernière partie ?
yes-give-it-up = Oui, l’abandonner
resume-it = La reprendre
won-with-help = Gagné, avec de l’aide
you-won = Gagné !
won-figures = { $time } · { $moves } · score { $score }
not-counted-as-a-win = Ne compte pas comme une victoire
not-counted-in-your-statistics = Ne compte pas dans vos statistiques
streak-and-best = Série : { $streak } · meilleur temps { $time }
streak-and-record = Série : { $streak } · votre meilleur temps
the-next-daily-deal = Prochaine donne du jour dans { $wait }.
share-label = Partager
public-daily-date = Donne publique du { $date }
shared-won-with-help = Gagné avec de l’aide
shared-won = Gagné

## The lesson

lesson-title = Leçon : { $step } sur { $steps }
thats-spider = Voilà, c’est le Spider
play-a-game-with-1 = Jouer une partie à 1 couleur
fine-in-a-real = C’est permis dans une vraie partie. Pour l’instant, suivez le repère orange
new-to-spider = Vous découvrez le Spider ?
no-lesson-thanks = Pas de leçon, merci
learn-in-2-minutes = Apprendre en 2 minutes
lesson-1 = Une carte se pose sur celle de la valeur juste au-dessus. Faites glisser le 4 sur le 5, ou touchez simplement le 4.
lesson-2 = Une carte cachée s’est retournée. Les cartes de même couleur qui se suivent bougent ensemble : posez le 5 et son 4 sur le 6.
lesson-3 = Les couleurs peuvent être différentes. Posez le 2 rouge sur le 3 noir.
lesson-4 = Mais des couleurs mêlées ne bougent pas ensemble : ce 3 est bloqué. Posez maintenant le 8 sur le 9 de pique pour vider sa colonne.
lesson-5 = Une colonne vide accepte n’importe quelle carte. Mettez-y le 2 rouge, et le 3 est libéré.
lesson-6 = Le but : une suite du roi à l’as, d’une seule couleur. Il s’en forme une dans la première colonne. Ajoutez-y le 7 noir.
lesson-7 = Puis le 6, avec son 5 et son 4.
lesson-8 = Et le 3.
lesson-9 = Quand aucun coup n’aide, touchez la pioche, le tas de cartes face cachée. Elle distribue une carte sur chaque colonne ; aucune ne doit être vide.
lesson-10 = Quelle chance : le 2 est tombé sur votre suite. Terminez-la avec l’as de pique.
lesson-end = Une suite complète quitte la table. Faites-en huit, et c’est gagné. Annuler ne coûte rien, et « Bon coup » vous montre un plan à suivre.

## Puzzles

puzzle-title = Casse-tête { $number } · { $suits }
making-a-puzzle = Création d’un casse-tête…
empty-a-column = Videz une colonne
finish-a-run = Terminez une suite
that-was-the-answer =
    C’était la solution, en { $made ->
        [one] { $made } coup
       *[other] { $made } coups
    }.
solved-perfectly =
    Résolu en { $made ->
        [one] { $made } coup
       *[other] { $made } coups
    }. Parfait !
solved =
    Résolu en { $made ->
        [one] { $made } coup
       *[other] { $made } coups
    }. C’est faisable en { $fewest }.
puzzle-task =
    { $goal } en { $fewest ->
        [one] { $fewest } coup
       *[other] { $fewest } coups
    }, avec les cartes visibles.
not-there-after-moves =
    Pas encore résolu après { $made ->
        [one] { $made } coup
       *[other] { $made } coups
    }. Annulez et cherchez une autre voie.
puzzle-under-way =
    { $goal } en { $fewest ->
        [one] { $fewest } coup
       *[other] { $fewest } coups
    }. Vous avez joué { $made ->
        [one] { $made } coup
       *[other] { $made } coups
    }.
tool-undo = Annuler
next-puzzle = Casse-tête suivant
show-the-answer = Voir la solution
skip = Passer

## The coach

effect-wins = gagne la partie
effect-runs =
    termine { $runs ->
        [one] une suite
       *[other] { $runs } suites
    }
effect-empties =
    vide { $gaps ->
        [one] une colonne
       *[other] { $gaps } colonnes
    }
effect-turns = retourne une carte
effect-builds = allonge une suite
effect-joins = regroupe les cartes de { $suit }
effect-fills =
    remplit { $gaps ->
        [one] la colonne vide
       *[other] les colonnes vides
    }
effect-deals = distribue une rangée
effect-moves = déplace des cartes
effect-then-deals = { $first }, puis distribue une rangée
two-effects = { $one } et { $two }
move-deal = une distribution
move-onto = { $card } sur { $onto }
move-into-gap = { $card } dans la colonne vide
chart-of-the-chance = Courbe des chances de gagner
percent = { $percent } %
under-1 = moins de 1 %
over-99 = plus de 99 %
mistake-title = Le coup { $number } a coûté environ { $cost }
better-deal = piocher tout de suite, sans toucher aux cartes
better-move = { $first }, ce qui { $reason }
better-plan =
    un plan en { $length ->
        [one] { $length } coup
       *[other] { $length } coups
    } qui { $reason }, en commençant par { $first }
any-other-change-in-the-chart = À cet endroit, toute autre variation de la courbe tient au hasard des cartes.
played-played-better-better = Joué : { $played }. Mieux : { $better }.
the-row-that-was-dealt = La rangée distribuée
the-card-that-turned-up = La carte retournée
bad-luck-told = { $cards } au coup { $number } a fait passer les chances de { $from } à { $to }. Personne ne pouvait le prévoir.
hindsight-winnable = En connaissant toutes les cartes, on peut encore gagner là où la partie s’est arrêtée.
hindsight-lost = En connaissant toutes les cartes, on pouvait gagner jusqu’au coup { $number }, mais plus après. Ce n’était pas forcément une erreur.
hindsight-unsure = En connaissant toutes les cartes, on pouvait encore gagner avant le coup { $number }. Ensuite, le solveur n’a pas trouvé de solution, sans pouvoir exclure qu’il y en ait une.
the-solver-found-no-win = Le solveur n’a trouvé aucune solution à cette donne, même en connaissant toutes les cartes.
thinking = Réflexion
time-undoing = Retours en arrière ({ $undos } contre { $theirs })
time-moving = Déplacements ({ $moves } contre { $theirs })
time-same = { $what } : à peu près autant
time-more = { $what } : { $time } de plus
time-less = { $what } : { $time } de moins
position = { $runs }, progression { $progress }
getting-to-goal-took = Pour en arriver là ({ $goal }), il a fallu { $ours }. { $winner } y était en { $theirs }.
chance-at-move-number = Chances, coup { $number }
chance-at-the-end = Chances à la fin
try-from-here = Essayer d’ici
next-came-next = Ensuite : { $next }.
next-step-step-length = Étape suivante ({ $step }/{ $length })
looking-for-mistakes = Recherche d’erreurs…
no-move-was-clearly = D’après les cartes visibles, aucun coup n’était clairement une erreur.
bad-luck = Malchance
in-hindsight = Avec le recul
looking-back-with-every = Réexamen en connaissant toutes les cartes…
where-the-time-went = Où est passé le temps
the-chance-is-how = Les chances indiquent à quelle fréquence notre meilleur robot gagne la partie depuis une telle position. Il ne voit aucune carte cachée et n’annule jamais.
show = Voir

## Replays

replay = Replay
replay-title = Replay : { $title }
done = Terminé
review = Analyse
the-solver-found-no = Le solveur n’a trouvé aucune solution à cette donne
previous-move = Coup précédent
pause = Pause
replay-play = Lecture
next-move = Coup suivant
speed-speed = Vitesse : { $speed }×
parting = Écart
where-they-parted = Premier écart
the-solver-is-looking = Le solveur cherche une solution…
nobody-else-raced = Personne d’autre n’a joué
board-number-name = Plateau { $number } : { $name }
whose-board = Le plateau de qui ?
whose-game = La partie de qui ?
save-this-race = Enregistrer la course
play-this-deal = Jouer cette donne
replay-figures = { $moves } · { $undos } · progression { $progress }
parting-shift = colonne { $from } vers { $to }
parting-deal = distribution
parting-undo = annulation
parting-none = aucun
parting-never = Mêmes coups
parting-move = Coup { $number } : { $next }
game-number = Partie { $number }
solver = Solveur

## Challenges

your-ghost = votre fantôme
against-rivals-suits = Contre { $rivals } · { $suits }
challenge = Défi
time = Temps
menu = Menu
standings = Classement
give-up = Abandonner ?
you-keep-your-best = Vous gardez votre meilleure position et pouvez toujours envoyer une réponse.
yes-give-up = Oui, abandonner
the-new-attempt-takes = La nouvelle tentative remplacera celle-ci, et votre réponse indiquera que vous aviez vu les cartes.
try-again = Réessayer ?
yes-try-again = Oui, réessayer
give-up-label = Abandonner
finish-it-later = Finir plus tard
your-challenge = Votre défi
name-challenges-you = { $name } vous défie
a-tie-for-first = Égalité en tête
you-win = Vous gagnez !
your-ghost-wins = Votre fantôme gagne
name-wins = { $name } gagne
watch-the-replay = Voir le replay
try-again-label = Réessayer
the-replay-shows-the-cards = Le replay montre les cartes. Pour participer, faites d’abord la course.
race-their-ghosts = Affronter leurs fantômes
your-name = Votre nom
name-is-cut = Un nom compte { $most } caractères au plus. Le vôtre s’affiche donc comme « { $name } ».
you-get-the-same = Vous recevez les mêmes cartes et affrontez son fantôme. Vous pourrez ensuite envoyer une réponse.
play = Jouer
challenge-a-friend = Défier un ami
send-a-reply = Envoyer une réponse
review-my-game = Analyser ma partie
share-my-result = Partager mon résultat
race-my-ghost = Affronter mon fantôme
names-had-seen-the-cards =
    { $names } { $count ->
        [one] avait
       *[other] avaient
    } déjà vu les cartes, ou { $count ->
        [one] a
       *[other] ont
    } eu de l’aide.
a-challenge-is-on-trust = Un défi repose sur la confiance. On vérifie que ses coups respectent les règles, mais aucun serveur ne les a chronométrés.

## Standings

state-left = a quitté
state-gave-up = abandon
state-stopped = arrêt
nobody-has-moved-yet = Personne n’a encore joué
gap-level = à égalité avec { $name }
gap-just-behind = juste derrière { $name }
gap-just-ahead = juste devant { $name }
gap-finished = { $name } a fini
gap-progress = { $progress } pas
gap-behind = { $gap } de retard sur { $name }
gap-ahead = { $gap } d’avance sur { $name }
standings-strip = Classement : { $place }, { $gap }
standing = { $place } : { $name }, { $runs }, progression { $progress }, score { $score }, { $moves }, { $state }
ghost-of = { $name } (fantôme)
rival-finished = { $name } a fini en { $time } (rang : { $place })
rival-completed-run = { $name } a terminé sa suite numéro { $runs }
you-take-the-lead = Vous prenez la tête
name-takes-the-lead = { $name } prend la tête
you-overtake-name-s-ghost = Vous dépassez { $name } (fantôme)
ghost-overtakes = { $name } (fantôme) vous dépasse
told-place = Votre rang : { $place }
name-ghost = { $name } (fantôme)
state-stuck = impasse
state-starts = départ { $time }
row-stock = pioche { $rows }
row-score = score { $score }

## Entering a room

your-game-is-kept = Votre partie est conservée et reprendra dès que le serveur répondra.
home = Accueil
your-table-as-it-last = Votre table, dans son dernier état
got-a-new-link = Un nouveau lien ?
if-the-hosts-address = Si l’adresse de l’hôte a changé, collez le nouveau lien du salon : vous y continuerez sous votre nom.
you-will-have-to-make =
    Vous devrez rejouer { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } que le serveur n’a pas { $count ->
        [one] reçu
       *[other] reçus
    }.
trust-it-only-from-the-host = Ne vous y fiez que s’il vient de l’hôte.
new-link = Nouveau lien
go-there = Y aller
that-link-is-for-another = Ce lien mène à un autre salon : { $room }.
this-room-has-a-name = Il y a déjà quelqu’un qui s’appelle { $name } dans ce salon. C’est vous ?
no = Non
thats-me = C’est moi
welcome-back = Bon retour parmi nous.
this-is-a-personal = Ceci est un lien personnel, pas une invitation. En l’utilisant, cet appareil prend l’identité et la place de la personne à qui il appartient.
this-link-leads-to-server = Ce lien mène à { $server }. Ne vous y fiez que s’il vient de l’hôte.
see-your-request-to-be-name = Voir votre demande pour être { $name }
continue-as-name = Continuer sous le nom { $name }
use-the-personal-link = Utiliser le lien personnel
be-who-you-were = Garder mon identité de l’ancien lien
join-as-another-player = Rejoindre sous un autre nom
new-room = Nouveau salon
still-trying-to-reach-server = On essaie toujours de joindre { $server }…
the-host-may-have = L’hôte a peut-être fermé le jeu. Votre place est gardée.
connecting-to-server = Connexion à { $server }…
cancel = Annuler
tell-a-host-that-number = Donnez ce numéro à un hôte. Inutile d’attendre ici : le salon figure à l’accueil, qui vous dira quand vous pourrez entrer.
a-host-has-declined = Un hôte a refusé votre demande, ou elle a expiré.
this-room-has-been = Ce salon a été supprimé ou a expiré.
play-here-instead = Jouer plutôt ici
watch-instead = Plutôt regarder
ive-been-here-before = J’ai déjà joué ici
join-as-a-new-member = Devenir un nouveau membre
you-are-invited-to-race = On vous invite à une course. Comment les autres doivent-ils vous appeler ?
played-in-this-room = Déjà joué dans ce salon avec un ancien lien, ou sur un autre appareil ?
be-yourself-again = Retrouver votre identité
ask-a-host-to-let = Demandez à un hôte de laisser entrer cet appareil. La réponse peut aussi venir plus tard.
your-name-there = Votre nom dans ce salon
ask = Demander
or-use-your-personal = Ou utilisez votre lien personnel. Un autre de vos appareils peut l’afficher, dans « Mes appareils ».
personal-link = Lien personnel
use-it = L’utiliser
back = Retour
type-the-name-that-you-had = Saisissez le nom que vous aviez dans ce salon, pour que l’hôte sache qui demande.
that-is-the-rooms = C’est le lien d’invitation du salon. Un lien personnel contient /me/.

## The lobby

invite-friends-or-add = Invitez des amis ou ajoutez un robot
guests-away =
    { $away ->
        [one] { $away } absent
       *[other] { $away } absents
    }
everyone-is-ready = Tout le monde est prêt
guests-ready =
    { $ready ->
        [one] { $ready } prêt
       *[other] { $ready } prêts
    } sur { $here }
guests-ready-and-away =
    { $ready ->
        [one] { $ready } prêt
       *[other] { $ready } prêts
    } sur { $here }, { $away ->
        [one] { $away } absent
       *[other] { $away } absents
    }
lobby = Hall
next-race = Prochaine course
invite-friends = Inviter des amis
players = Joueurs
dealing = Distribution…
name-starts-the-race = { $name } lancera la course
waiting-for-a-host = En attente d’un hôte
start-race = Lancer la course
start-without-the-rest = Lancer sans les autres
open-a-race-with-no = Ouvrir une course sans départ commun
a-secret-shuffle-proved-winnable = Une donne secrète, garantie gagnable.
a-secret-shuffle-not = Une donne secrète non vérifiée : elle n’a peut-être pas de solution.
todays-public-deal-it-is-a-chosen = La donne publique du jour. C’est une donne choisie : peut-être connue.
a-chosen-deal-may = Une donne choisie : peut-être connue.
time-limit = Temps limite
no-limit = Sans limite
after-the-first-win = Après la 1re victoire
stays-open = Reste ouverte
keep-it-open-and-members = Laissez-la ouverte, et les membres qui la manquent pourront la jouer plus tard.
the-room-has-all = Le salon a atteint son maximum de courses ouvertes : celle-ci ne restera pas ouverte.
members-who-miss-it-can-play = Les membres qui la manquent pourront la jouer plus tard. Chacun dispose de tout le temps limite. Les points comptent à sa clôture, ou quand tous les membres ont joué.
finish-line = Ligne d’arrivée
season = Saison
rule-undo = Annulation
unlimited = Illimitée
limited = Limitée
no-peeking = Sans épier
undos = Annulations
allow-hints = Autoriser les indices
offer-to-finish-routine-endings = Proposer de jouer les fins évidentes
all-runs = Toutes les suites
no-end = Sans fin
cards = Cartes
difficulty = Difficulté
hints = Indices
on = Oui
off = Non
routine-endings = Fins évidentes
played-out-on-request = Jouées sur demande
watchers-see = Le public voit
the-cards = Les cartes
column-heights = La hauteur des colonnes
winnable = Gagnable
shuffle = Au hasard
kind-daily = Du jour
chosen = Choisie
deal-code-or-game-record = Code de donne ou partie enregistrée
use = Utiliser
paste-a-code-or-a-record = Collez un code ou une partie enregistrée.
give-a-deal-code = Indiquez un code de donne, ou choisissez un autre type de donne.
that-record-cant-be-used = Cette partie enregistrée est inutilisable : { $error }.

## A race

watchers-can-see-the-cards = Le public voit les cartes de tous les plateaux
watchers-can-no-longer = Le public ne voit plus les cartes
others-have-a-head-start = D’autres partent avec de l’avance
get-ready = Préparez-vous
time-is-short = Il reste { $time }
time-left = Il reste
paused = En pause
the-race-goes-on = La course reprend
the-host-has-paused = L’hôte a mis la course en pause.
the-race-goes-on-once = La course reprendra dès que le serveur pourra de nouveau enregistrer.
boards-are-covered-and-the-clock = Les plateaux sont couverts et le chrono est arrêté.
starting-in-text = Départ dans { $text }
all-boards = Tous les plateaux
open-races-for-you =
    { $count ->
        [one] { $count } course ouverte
       *[other] { $count } courses ouvertes
    } à jouer dès maintenant
why-covered = Tout le monde a la même donne : avec un second onglet, un joueur pourrait découvrir des cartes ici. Vous ne voyez donc que la hauteur des colonnes.
this-race-stays-open = Cette course reste ouverte, et vous pourrez la jouer une fois qu’elle sera finie. Ses plateaux vous sont donc cachés.
pass-and-watch-the-boards = Passer et voir les plateaux
the-clock-is-already-running = Le chrono tourne déjà
join-this-race = Rejoindre cette course
you-have-a-seat = Vous avez une place dans la prochaine course
you-are-watching = Vous regardez
you-finished-place-in-time = Vous avez fini en { $time } (rang : { $place })
you-are-stuck-with-no = Vous êtes dans l’impasse, sans pouvoir annuler
race-in-progress = Course en cours
board-open = visible, hauteurs { $heights }
board-covered = couvert, hauteurs { $heights }
board-hidden = caché
board-not-started = pas commencé
board-of-name-state = { $name }, plateau : { $state }
cleared = Terminé
hidden = Caché
starts-at-time = Départ à { $time }

## Results

results-title = Résultats : { $title }
how-it-went = Le déroulement
the-deal = La donne
points-count-then = Les points compteront à ce moment-là.
each-was-timed-on-their = Chacun avait son propre chrono.
ending-at = { $ending } au bout de { $time }
pass-and-see-the-replay = Passer et voir le replay
copy-results = Copier les résultats
results-copied = Résultats copiés
finish-my-board-unranked = Finir mon plateau, hors classement
others-may-still-play = D’autres peuvent encore la jouer : son code et les défis attendront sa clôture.
copy-code = Copier le code
deal-code-copied = Code de donne copié
ready-for-a-rematch =
    { $ready ->
        [one] { $ready } prêt
       *[other] { $ready } prêts
    } pour la revanche
rematch = Revanche
leader-at = { $name } à { $time }
the-lead-never-changed = Aucun changement en tête.
lead-changes =
    { $count ->
        [one] { $count } changement
       *[other] { $count } changements
    } en tête. Ont mené : { $named }.
many-lead-changes = { $count } changements en tête. Ont mené en dernier : { $named }.
you-lead-so-far = Vous menez, pour l’instant
name-leads-so-far = { $name } mène, pour l’instant
level-so-far = Égalité, pour l’instant
the-first-across-the-finish = Qui franchit la ligne d’arrivée en premier gagne, quelle que soit la progression.
complete-runs-rank-before-progress = Les suites complètes priment sur la progression.
first-to-finish-by-time = A fini en tête, avec { $time } d’avance
the-only-one-to-finish = Personne d’autre n’a fini
nobody-moved = Personne n’a joué
nobody-finished-and-the-best = Personne n’a fini. Meilleure position : { $position }
never-moved = N’a joué aucun coup
exactly-level-with-name = À égalité parfaite avec { $name }
finished-time-after-name = A fini { $time } après { $name }
did-not-finish-and-reached = N’a pas fini. Position atteinte : { $position }
runs-fewer =
    { $count ->
        [one] { $count } suite
       *[other] { $count } suites
    } de retard sur { $name }
progress-behind = Retard sur { $name } : { $progress } en progression
reached-the-same-position = A atteint la même position { $time } après { $name }
copied-daily = Spider Race, donne du { $day } ({ $suits })
copied-race = Spider Race { $race } ({ $suits })
still-open-these-places = Encore ouverte : ce classement peut changer.
copied-deal = Donne { $code }

## Pages about a room

on-day-someone-asked = Le { $day }, quelqu’un a demandé à entrer sous le nom { $name }.
anyone-can-type-a-name = N’importe qui peut saisir un nom. Demandez-lui le numéro de sa demande, qui doit être { $number }.
which-member-is-it = De quel membre s’agit-il ?
it-is-name = C’est { $name }
let-them-in = Laisser entrer
let-them-in-as-name = Laisser entrer sous le nom { $name }
decline = Refuser
a-dailys-points-join = Les points d’une donne du jour s’ajoutent au classement du mois à la fin de sa journée.
days-played-in-a-row = Jours joués d’affilée
nobody-has-played-yet = Personne n’a encore joué.
streak-of = { $name } : { $days } (record : { $longest })
a-fresh-secret-winnable = Chaque jour, une nouvelle donne secrète et gagnable, avec une seule tentative par membre.
it-is-always-the-whole = C’est toujours une partie entière, avec les règles habituelles et sans avance.
the-day-turns-at = Le jour change à
in-this-time-zone = Dans ce fuseau horaire. Chaque membre voit l’heure dans le sien.
time-zone = Fuseau horaire
save = Enregistrer
turn-the-daily-on = Activer la donne du jour
turn-the-daily-off = Désactiver la donne du jour
todays-deal-stays-as-it-is-tables = La donne d’aujourd’hui ne change pas. Les classements et les séries sont conservés.
your-personal-link-lets = Votre lien personnel permet à un autre appareil d’entrer sous votre nom, avec vos points. Gardez-le en lieu sûr, au cas où vous perdriez cet appareil ou les données de son navigateur.
you-have-one-it-is-not = Vous en avez un. Comme il n’est pas conservé, impossible de le réafficher.
make-a-new-link = Créer un nouveau lien
make-my-personal-link = Créer mon lien personnel
revoke-the-link = Révoquer le lien
this-room-knows-you-on-devices =
    Ce salon vous connaît sur { $count ->
        [one] { $count } appareil
       *[other] { $count } appareils
    }.
sign-out-the-others = Déconnecter les autres
this-is-not-an-invite = Ce n’est pas une invitation. Quiconque l’ouvre devient vous : ne l’envoyez à personne.
it-is-shown-only = Il ne s’affiche qu’une fois : copiez-le maintenant.
qr-code-of-your-personal = Code QR de votre lien personnel
copy-my-personal-link = Copier mon lien personnel
your-personal-link-copied = Lien personnel copié
the-link-that-you-have = Votre lien actuel ne fonctionnera plus. Les appareils qui l’ont utilisé resteront connectés.
make-a-new-link-question = Créer un nouveau lien ?
yes-make-it = Oui, le créer
revoke-the-link-question = Révoquer le lien ?
yes-revoke-it = Oui, le révoquer
sign-out-the-others-question = Déconnecter les autres ?
only-this-device-will = Seul cet appareil gardera votre identité. Votre lien personnel sera aussi révoqué.
yes-sign-them-out = Oui, les déconnecter
by-ratings-and-past = D’après les cotes et les temps passés, tout le monde devrait finir ensemble avec ces avances.
no-head-start = Aucune
they-get-better-with-each = Elles s’affinent à chaque course. Les cotes ne tiennent pas compte des avances.
use-these = Les appliquer
no-head-starts = Aucune avance
no-races-yet = Pas encore de course.
open-races-not-final =
    { $count ->
        [one] { $count } course ouverte apparaîtra
       *[other] { $count } courses ouvertes apparaîtront
    } ici une fois le classement définitif.
history-first-to = objectif : { $runs }
its-replay-has-expired = Son replay a expiré
replay-race-race = Revoir la course { $race }
more = Plus
more-on-race-race = Détails de la course { $race }
looking-it-up = Recherche…
first-page = Première page
next-page = Page suivante
let-them-back = Laisser revenir
one-of-the-rooms-hosts = Fait partie des hôtes du salon
a-host-runs-the-races = Un hôte gère les courses en votre absence et peut laisser revenir des membres.
remove-from-the-room = Exclure du salon
name-cant-come-back = { $name } ne pourra pas revenir sans l’accord du propriétaire. Ses résultats sont conservés.
remove-this-member = Exclure ce membre ?
yes-remove = Oui, exclure
rating = Cote
form-with-the-latest = Forme, la course la plus récente en dernier
head-to-head = Face-à-face
head-to-head-count = { $ahead } fois devant, { $behind } fois derrière
page-of-name = Fiche : { $name }
the-figure-is-a-rating = Ce nombre est une cote tirée des courses de ce salon. Tout le monde part de 1000.
removed = Accès retiré
owner = Propriétaire
host = Hôte
member = Membre
rank-here-now = { $rank } · en ligne
rank-last-here = { $rank } · dernière visite le { $day }
this-room = Ce salon
who-is-this = Qui est-ce ?
make-it-even = Équilibrer
results = Résultats
the-rooms-daily = Donne du jour du salon
members = Membres
history = Historique
seasons = Saisons
these-places-are-final = Ce classement est définitif.
play-it-now = Jouer maintenant
pass = Passer
close-it-now = Clore maintenant
season-so-far = { $races } pour l’instant
season-ended = { $races } en tout. Terminée le { $day }.
season-in-all = { $races } en tout
season-number = Saison { $number }
save-as-csv = Exporter en CSV
save-season-number-as-csv = Exporter la saison { $number } en CSV
name = Nom
place = Rang
points = Points
the-rooms-name-up = Nom du salon, { $most } caractères au plus
room-name = Nom du salon
friday-spider = Spider du vendredi
your-colour-in-this-room = Votre couleur dans ce salon
to-move-the-room = Pour transférer le salon sur un serveur, enregistrez-le et donnez le fichier à spider-race-server import.
save-the-room-to-a-file = Enregistrer dans un fichier
you-own-this-room = Ce salon vous appartient. Pour le quitter pour de bon, cédez-le d’abord à quelqu’un, avec le bouton à côté de son nom dans le hall.
delete-the-room = Supprimer le salon
leave-for-good = Quitter pour de bon
you-stop-being-a-member = Vous ne serez plus membre, sur aucun appareil. Si vous revenez, vous repartirez de zéro.
leave-for-good-question = Quitter pour de bon ?
yes-leave-for-good = Oui, quitter pour de bon
take-my-name-out = Retirer mon nom de l’historique
its-members-seasons-results = Ses membres, saisons, résultats et replays disparaîtront à jamais, pour tout le monde.
delete-the-room-question = Supprimer le salon ?
yes-delete-it = Oui, le supprimer
i-know-that-it-cant = Je sais que c’est irréversible
tick-the-box-first = Cochez d’abord la case.

## In a room

room = Salon
chat = Tchat
start-a-new-season = Lancer une nouvelle saison ?
everyone-starts-again-from-no = Tout le monde repart de zéro point. Ce classement est conservé dans « Saisons ».
yes-start-it = Oui, la lancer
you-keep-your-best-position = Vous gardez votre meilleure position, mais les autres peuvent encore la dépasser.
end-the-race = Terminer la course ?
those-who-are-racing = Les joueurs en course s’arrêtent là où ils en sont. Qui la jouera plus tard aura toujours tout le temps limite.
yes-end-it = Oui, la terminer
play-title = Jouer « { $title } » ?
you-have-one-attempt = Vous avez une seule tentative, de { $time } au plus. Son chrono tourne même si vous fermez le jeu.
not-now = Plus tard
start-my-attempt = Lancer ma tentative
it-is-dealt-now = Elle est distribuée maintenant, avec ces réglages. Vous et les autres membres la trouverez dans « Courses ouvertes », en haut du hall.
open-a-race = Ouvrir une course ?
yes-open-it = Oui, l’ouvrir
pass-on-this-race = Passer cette course ?
you-can-then-see = Vous pourrez alors voir ses cartes, son replay et ce qui s’en dit, mais plus la jouer pour des points.
yes-pass = Oui, passer
close-this-race = Clore cette course ?
nobody-more-can-begin = Plus personne ne pourra la commencer. Son classement sera définitif à la fin des tentatives en cours.
yes-close-it = Oui, la clore
everyone-is-ranked-as-they = Tout le monde est classé selon sa position actuelle.
leave-the-room = Quitter le salon ?
yes-leave = Oui, quitter
ready-for-the-next-race = OK pour la prochaine course
players-and-invite = Joueurs et invitation
open-races = Courses ouvertes
members-and-history = Membres et historique
my-devices = Mes appareils
room-settings = Réglages du salon
end-the-race-label = Terminer la course
leave-the-room-label = Quitter le salon
resume-the-race = Reprendre la course
pause-the-race = Mettre la course en pause
that-gives-up-this-race = Vous abandonnez cette course. Vous restez membre, et le salon reste à l’accueil.
you-stay-a-member = Vous restez membre, avec vos points. Le salon reste à l’accueil.
that-gives-up-this-race-and = Vous abandonnez cette course et votre place.
that-gives-up-your-seat = Vous renoncez à votre place et à vos éventuels points.
race-race-has-begun = La course { $race } a commencé.
go-to-the-race = Aller à la course
that-needs-the-connection = Il faut une connexion pour cela. Réessayez quand elle sera revenue.
your-board-was-set = Votre plateau a été aligné sur celui du serveur.
that-race-cant-be-read = Impossible de lire cette course : { $error }.
connection-lost-reconnecting = Connexion perdue. Reconnexion…
the-server-cant-save = Le serveur ne peut pas enregistrer pour le moment.
your-moves-are-kept = Vos coups sont conservés.
stop-trying = Ne plus essayer
mute-in-the-chat = Masquer dans le tchat
chat-unread =
    Tchat, { $count ->
        [one] { $count } nouveau message
       *[other] { $count } nouveaux messages
    }
lines-kept =
    { $count ->
        [one] { $count } message masqué
       *[other] { $count } messages masqués
    } jusqu’à ce que vous jouiez « { $title } » ou que vous passiez.
racers-read-what-you-say = Les joueurs liront vos messages une fois leur course finie.
nothing-has-been-said-yet = Personne n’a encore rien dit.
also-to-those-yet = Aussi à ceux qui n’ont pas joué
message = Message
to-those-who-have-played = À qui a joué
say-something = Votre message
send = Envoyer
good-luck = Bonne chance !
nice = Joli !
oops = Oups
good-game = Bien joué
name-the-room = Nommer le salon
change-the-daily = Modifier la donne du jour
set-up-a-daily = Créer une donne du jour
past-dailies = Donnes des jours passés
asking-to-be-let-in = Demandes d’entrée
request-number-from-someone = Demande { $number }, de quelqu’un qui dit être { $name }
answer = Répondre
answer-request-number = Répondre à la demande { $number }
a-tunnel-gives-this-computer = Un tunnel donne à cet ordinateur une adresse sur Internet. Il faut pour cela un de ces programmes, et aucun n’est installé.
a-tunnel-gives-this-computer-an = Un tunnel donne à cet ordinateur une adresse sur Internet. Il s’ouvre chaque fois que vous hébergez, jusqu’à ce que vous le fermiez.
use-operator = Utiliser { $operator }
a-room-that-lasts = Pour un salon qui dure, mieux vaut un lien fixe.
look-again = Chercher à nouveau
close-the-tunnel = Fermer le tunnel
stop-using-that-address = Ne plus utiliser cette adresse
or-give-the-address = Ou indiquez l’adresse d’un tunnel ou d’un proxy que vous gérez vous-même.
the-servers-computer-can-open = L’ordinateur du serveur peut ouvrir un tunnel. Dans son appli, appuyez sur ce même bouton. Ou lancez le serveur ainsi :
if-it-has-a-public = S’il a déjà une adresse publique, indiquez-la, et votre lien l’utilisera.
public-address = Adresse publique
get-cloudflared = cloudflared ne demande pas de compte : téléchargez-le sur github.com/cloudflare/cloudflared.
get-tailscale = Tailscale demande un compte et garde la même adresse : téléchargez-le sur tailscale.com.
get-ssh = ssh ne demande pas de compte : installez le client OpenSSH de votre système.
tunnel-that-lasts = Lance { $program }. Le jeu passe par les serveurs de { $operator }. Le lien ne change pas, ce qui est idéal pour un salon qui dure.
tunnel-that-changes = Lance { $program }. Le jeu et son tchat passent par les serveurs de { $operator }, qui peuvent les lire. Le lien change à chaque redémarrage du tunnel.
this-computer-only = Sur cet ordinateur seulement.
same-network-only = Sur le même réseau seulement.
this-computer-is-the-server = Cet ordinateur est le serveur. Évitez qu’il se mette en veille.
this-computer-is-the-server-keep = Cet ordinateur est le serveur. Évitez qu’il se mette en veille et laissez cette fenêtre ouverte.
friends-need-the-new-link = Vos amis ont besoin du nouveau lien.
copy-it = Le copier
copy-the-new-link = Copier le nouveau lien
link-copied = Lien copié
qr-code-of-the-invite = Code QR du lien d’invitation
copy-link = Copier le lien
change-or-close-the-tunnel = Changer ou fermer le tunnel
change-the-address = Changer l’adresse
invite-over-the-internet = Inviter par Internet
cant-connect = Connexion impossible ?
network-help =
    Tout le monde doit être sur le même réseau, Wi-Fi ou filaire, que le serveur.

    Les Wi-Fi invités et beaucoup de réseaux d’entreprise, d’hôtel ou de campus isolent les appareils. Utilisez le réseau principal ou le partage de connexion d’un téléphone, ou invitez par Internet.

    Si la page ne se charge jamais, c’est sans doute à cause d’un pare-feu sur l’ordinateur du serveur. Autorisez Spider Race quand on vous le demande, ou autorisez les connexions TCP entrantes sur le port du lien. Un VPN, d’un côté ou de l’autre, peut aussi bloquer la connexion.
over-the-internet = Par Internet
since-you-played = Depuis votre partie
todays-daily = Donne du jour
all-open-races = Toutes les courses ouvertes
play-title-label = Jouer « { $title } »
terms-and-status = { $terms }. { $status }
you-are-place-so-far = Votre rang pour l’instant : { $place }.
you-have-passed = Vous avez passé.
played-so-far =
    { $played ->
        [one] { $played } personne a
       *[other] { $played } personnes ont
    } déjà joué.
playing-now = { $count } en train de jouer.
newcomers-passed =
    { $count ->
        [one] { $count } recrue a
       *[other] { $count } recrues ont
    } passé et { $count ->
        [one] l’a
       *[other] l’ont
    } peut-être vue.
it-is-closed = Elle est close.
it-closes-in-wait = Clôture dans { $wait }.
it-closes-within-wait = Clôture dans { $wait } au plus.
your-streak-is-days =
    Votre série est de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
the-next-comes-at-time = La prochaine arrive à { $time }, heure locale.
month-label = Mois
see-race-race = Voir la course { $race }
and-races-before-that = Et { $races } avant cela
got-it = Compris
you-were-place = Votre rang était : { $place }.
you-were-place-until =
    Votre rang était : { $place }. Depuis, { $names } { $count ->
        [one] a
       *[other] ont
    } joué.
news-final = { $title }, classement définitif. Votre rang : { $place }, soit { $points }.
news-provisional = { $title }, votre nouveau rang : { $place }.
watch-instead-of-racing = Regarder au lieu de jouer
take-a-seat = Prendre une place
im-not-ready = Attendez-moi
im-ready = On peut y aller
show-watchers-the-cards = Montrer les cartes au public
watchers-are-shown-the-cards = Le public voit les cartes et ne peut donc pas jouer cette course plus tard.
newcomers = « Recrue » désigne une personne entrée dans le salon après la donne. Le serveur ne distingue pas un nouvel ami du second navigateur d’un membre.
name-new = { $name } (recrue)
outcome-finished = a fini en { $time }
outcome-gave-up = abandon, progression { $progress }
outcome-stuck = impasse, progression { $progress }
outcome-progress = progression { $progress }
add-a-bot = Ajouter un robot :
honest = Honnête :
novice-adept-and-master = Novice, Initié et Maître ne voient que ce que vous verriez, et peuvent perdre.
proposes-head-starts-from-past = Propose des avances d’après les courses passées
bots-know-the-deal = Les robots connaissent la donne, sauf s’ils sont honnêtes. Ils suivent une solution à un rythme fixé.
lock-the-room-to-newcomers = Fermer le salon aux nouveaux
newcomers-need-the-rooms-password = Les nouveaux ont besoin du mot de passe du salon.
name-then-owns-it-with-its = { $name } en sera propriétaire, avec son historique. Personne d’autre ne pourra vous le rendre.
give-the-room-away = Céder le salon ?
yes-give-it-away = Oui, le céder
name-then-starts-the-races = { $name } lancera alors les courses et en choisira les règles.
hand-the-room-over = Passer la main ?
yes-hand-over = Oui, passer la main
name-cant-come-back-as = { $name } ne pourra pas revenir sous son identité sans l’accord du propriétaire, à donner dans « Membres ».
remove-this-player = Exclure cette personne ?
lock-the-room-too = Verrouiller aussi le salon
otherwise-they-can-join = Sinon, cette personne pourra revenir depuis un autre navigateur.
rename = Renommer
head-start = Avance
members-page = Fiche du membre
give-them-the-room = Lui céder le salon
make-host = Nommer hôte
state-away = ailleurs
state-late = en différé
state-watching = regarde
state-host = hôte
state-ready = OK
state-not-ready = pas OK
head-start-of = { $time } d’avance
options-for-name = Options pour { $name }
add-name-bot = Ajouter le robot { $name }
takes-about-time = Met environ { $time }
final-table-after-races =
    Classement final, après { $races ->
        [one] { $races } course
       *[other] { $races } courses
    }
season-after =
    { $season }, après { $races ->
        [one] { $races } course
       *[other] { $races } courses
    }
season-after-race = { $season }, après la course { $races } sur { $length }
season-you-are-place = Votre rang cette saison : { $place }, avec { $points }
start-a-new-season-label = Lancer une nouvelle saison
a-tie = égalité
won-by-name = gagnée par { $name }
podium-places = Podium : { $places }

## How to play

help-aim-title = Le but
help-aim = Formez huit suites, chacune du roi à l’as dans une même couleur (pique, cœur, carreau ou trèfle). Une suite complète quitte la table toute seule. Retirez les 104 cartes pour gagner.
help-moving-title = Déplacer
help-moving =
    Posez une carte sur une autre de la valeur juste au-dessus, quelle que soit sa couleur, ou dans une colonne vide. Les cartes d’une même couleur qui se suivent en descendant bougent ensemble ; celles au-dessus de la suite sont grisées. Rien ne se pose sur un as. Une carte cachée se retourne dès qu’elle est dégagée.

    Faites glisser les cartes vers une colonne, ou touchez-les pour les envoyer à la meilleure place.
help-dealing-title = Piocher
help-dealing = La pioche contient cinq rangées. Piocher distribue une carte sur chaque colonne : remplissez donc d’abord celles qui sont vides. Nous faisons une seule entorse à la règle habituelle : avec moins de dix cartes sur la table, impossible de remplir toutes les colonnes, alors vous pouvez piocher quand même.
help-suits-title = Plusieurs couleurs
help-suits = À une couleur, tout ce qui se suit peut bouger ensemble. À deux ou à quatre, une carte posée sur une autre couleur bloque ce qui est dessous : chacun de ces coups est une dette à rembourser plus tard. Et c’est avec les colonnes vides qu’on la paie.
help-score-title = Score et classement
help-score =
    Vous partez de 500. Chaque coup ou distribution coûte 1, et chaque suite complète rapporte 100. Annuler est gratuit, permet de remonter jusqu’au début et rend les points.

    Dans une course, le score ne décide jamais du rang. Ceux qui finissent sont classés au temps. Les autres le sont selon la meilleure position atteinte : d’abord les suites complètes, puis la progression. La progression compte les cartes retournées et celles posées sur la carte juste supérieure de leur couleur, jusqu’à 140.
help-any-time-title = Jouer quand vous pouvez
help-any-time =
    Un salon peut laisser ses courses ouvertes et avoir sa propre donne du jour. Vous avez une tentative pour chacune, avec votre propre chrono, aux côtés des fantômes de ceux qui ont joué. Le classement est provisoire jusqu’à la clôture de la course.

    Sans aucun salon, « Défier un ami » met une de vos parties dans un lien.
help-strategy-title = Stratégie
help-strategy = Retournez des cartes tôt et préférez les coups dans une même couleur. Déplacez les hautes cartes avant les basses, qui pourront alors suivre. Une colonne vide vaut mieux que presque tous les coups : servez-vous-en pour trier, puis tâchez de la récupérer. Mettez de l’ordre avant chaque distribution, car elle recouvre tout.
help-hints-title = Ce qu’un indice ne voit pas
help-hints = Un indice ne connaît que les cartes visibles et ne voit qu’un coup plus loin. Il peut mener à une impasse, et « Aucun coup utile » ne veut pas dire que la partie est perdue. En solo, vous pouvez plutôt demander au solveur. Comme il voit toutes les cartes, la partie est alors marquée « avec aide ».
help-coach-title = Le coach
help-coach = Le coach joue d’après les cartes que vous voyez, et aucune autre. En solo, « Bon coup » montre son plan et ne coûte rien. Après toute partie, « Analyse » trace la courbe de vos chances de gagner et montre les coups qui ont coûté le plus cher.
help-winnable-title = Donnes gagnables
help-winnable = Une donne dite gagnable a été gagnée par notre solveur. Il voit les cartes cachées, pas vous : il faudra donc peut-être de la chance, ou beaucoup d’annulations. Une donne qui a un niveau de difficulté a aussi été gagnée à la loyale, sans voir les cartes cachées.
help-daily-title = La donne du jour
help-daily = Elle est la même pour tout le monde et change à minuit UTC. Elle compte une seule fois, pour le jour où vous y jouez votre premier coup. Vous pouvez la rejouer, ou jouer celle d’un autre jour, hors classement.
learn-on-the-table = Apprendre en jouant, en deux minutes

## Settings

easier-to-see = Lisibilité
language = Langue
sound-and-alerts = Sons et alertes
the-table = La table
text-size = Taille du texte
large-print-cards = Cartes à gros caractères
high-contrast = Contraste élevé
four-colour-deck = Cartes en quatre teintes
diamonds-are-blue-and-clubs = Les carreaux sont bleus et les trèfles verts.
language-automatic = Automatique
model-translated = Toutes les langues sauf l’anglais ont été traduites par un modèle de langage.
mute-sounds = Couper le son
volume = Volume
vibrate = Vibrations
notify-me-when-a-race = M’avertir au départ d’une course
the-browser-allows-this-page = Le navigateur refuse les notifications de cette page. Le son et le titre de l’onglet vous préviennent quand même.
the-browser-has-yet = Le navigateur ne les a pas encore autorisées.
theme = Thème
system = Système
light = Clair
dark = Sombre
green = Vert
blue = Bleu
red = Rouge
grey = Gris
felt = Tapis
purple = Violet
black = Noir
card-backs = Dos des cartes
left-handed = Mode gaucher
the-stock-and-deal = La pioche et le bouton Piocher sont à gauche.
reduce-motion = Réduire les animations
cards-and-standings-jump = Les cartes et le classement se placent d’un coup.
orange = Orange
pink = Rose
gold = Or
teal = Turquoise
indigo = Indigo
lime = Vert anis
brown = Marron

## Sheets

open-a-saved-race-label = Ouvrir une course enregistrée
share-your-result = Partager votre résultat
winnable-deal = Donne gagnable
winnable-deal-graded = Donne gagnable : { $difficulty }
todays-daily-deal = Donne du jour
plain-shuffle-not-checked = Au hasard (non vérifiée)
deal-code = Code de donne
deal-code-such-as-2 = Code, comme 2-9f3a
you-can-also-drop = Vous pouvez aussi déposer le fichier d’une course sur cette fenêtre.
choose-a-file = Choisir un fichier…
it-shows-your-pace = Il montre votre rythme, sans rien révéler des cartes.
copy = Copier
result-copied = Résultat copié
this-link-holds-your-game = Ce lien contient votre partie et celle d’en face, pour les comparer et les revoir.
this-link-holds-the-deal = Ce lien contient la donne, votre nom et votre fantôme. Votre ami l’affrontera quand bon lui semblera.
challenge-link-advice = Il se passe de serveur et repose sur la confiance. S’il ne s’ouvre pas, on peut le coller sous « Une invitation ? » dans toute appli ou page Spider Race.
challenge-text-advice = Il se passe de serveur et repose sur la confiance. Il suffit de le coller sous « Une invitation ? » dans toute appli ou page Spider Race.
share = Partager…
solo = Solo
with-friends = Entre amis
races-in-all-your-rooms = Les courses de tous vos salons, à votre dernière visite dans chacun.
daily-with-suits = Du jour { $count }
played = Jouées
games-won = Gagnées
streak = Série
best-score = Score record
a-game-is-played = Une partie est jouée dès son premier coup. Une victoire avec aide ne compte pas comme gagnée. « Du jour 2 » est la donne du jour à deux couleurs.

## Everywhere else

cant-change-that-why = Modification impossible : { $why }.
stop-hosting = Ne plus héberger ?
this-window-is-the-server = Cette fenêtre est le serveur. Sans elle, les courses sont suspendues et les liens ne mènent nulle part.
go-on-hosting-with-no = Héberger sans fenêtre
to-stop-later-open = Pour arrêter plus tard, ouvrez Spider Race et appuyez sur « Ne plus héberger » à l’accueil.
stop-until-i-open = Arrêter jusqu’à la réouverture
that-language-cant-be-loaded = Impossible de charger cette langue pour le moment.
the-tunnel-has-a-new = Le tunnel a une nouvelle adresse. Envoyez le nouveau lien à vos amis.
this-browser-would-not = Ce navigateur a refusé de copier. Voici le texte : { $text }
saved-as-place = Enregistré sous { $place }
cant-save-it-error = Enregistrement impossible : { $error }.
that-file-cant-be-opened = Ce fichier ne s’ouvre pas comme une course : { $error }.
the-race-is-starting = La course commence
go = Partez !
that-link-is-not = Ce lien est incomplet. { $fault }
canvas = Table de jeu. Appuyez sur Tab pour les boutons, ou sur ? pour les touches
this-browser-refused-the-download = ce navigateur a refusé le téléchargement
the-browser-could-not = le navigateur n’a pas pu le lire
this-browsers-storage-is-full = le stockage de ce navigateur est plein ou bloqué
name-in-this-browsers-storage = « { $name } » dans le stockage de ce navigateur
this-browser-blocks-storage = ce navigateur bloque le stockage
how-to-play = Comment jouer
settings = Réglages
keys = Touches
statistics = Statistiques
any-difficulty = Toute difficulté
fair-deals-only = Donnes loyales seulement
easy = Facile
medium = Moyen
hard = Difficile
expert = Expert
it-can-be-won = Elle est gagnable, mais peut-être seulement en connaissant les cartes cachées.
it-has-been-won = Elle a été gagnée sans regarder les cartes cachées.
graded-by-how-often = Son niveau dépend de la fréquence à laquelle nos robots la gagnent sans voir les cartes cachées.
races = Courses
wins = Gagnées
best-time = Temps record
first-to-runs = Objectif : { $runs }
terms-undo = annulation : { $rule }
no-hints = sans indices
terms-auto-finish = fins évidentes jouées pour vous
opening-a-tunnel-through-operator = Ouverture d’un tunnel via { $operator }…
open-to-the-internet = Ouvert sur Internet, via { $operator }.
operator-has-given-an-address = { $operator } a fourni une adresse, mais elle ne répond pas encore d’ici. Elle marche peut-être pour vos amis.
the-tunnel-through-operator = Le tunnel via { $operator } est coupé.
the-address-has-changed = L’adresse a changé : l’ancien lien ne marche plus. Envoyez le nouveau à vos amis.
go-on-when-the-window = Continuer une fois la fenêtre fermée
start-when-i-log-in = Lancer à l’ouverture de session
shared-position = { $runs }, progression { $progress }/{ $most }
place-so-far = { $place } pour l’instant
saved-is-newer = La sauvegarde « { $name } » vient d’une version plus récente de Spider Race. Elle a été mise de côté sous { $place }.
saved-is-damaged = La sauvegarde « { $name } » est endommagée. Elle a été mise de côté sous { $place }.
cant-save-error-you-can-play = Enregistrement impossible : { $error }. Vous pouvez continuer, mais la partie risque de ne pas être conservée.
daily-title = Donne du { $day }
deal-is-unchecked = non vérifiée
unranked = hors classement
assisted = avec aide
stepper-more = { $name } : plus
stepper-less = { $name } : moins
chart-of-progress-over-time = Courbe de la progression dans le temps
close = Fermer
