### Spanish. Model-translated from en.ftl.

## Cards, deals and rules

index-jack = J
index-queen = Q
index-king = K
rank-ace = as
rank-jack = jota
rank-queen = reina
rank-king = rey
card = { $rank } de { $suit }
suit-spades = picas
suit-hearts = corazones
suit-diamonds = diamantes
suit-clubs = tréboles
deal-is-fair = ganable sin espiar
deal-is-easy = fácil
deal-is-medium = medio
deal-is-hard = difícil
deal-is-expert = experto
deal-is-winnable = ganable
deal-has-no-win = sin solución conocida
deal-is-chosen = reparto elegido: quizá ya se conozca
undo-unlimited = sin límite
undo-none = no
undo-limited =
    { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    } en total
undo-not-past-reveal = solo hasta la última carta destapada o repartida
undo-other = según permita el servidor
novice = Novato
adept = Hábil
master = Maestro
time-ran-out = Se acabó el tiempo
the-host-ended-the-race = El anfitrión terminó la carrera
everyone-is-done = Todos terminaron
check-kept = Reparto verificado: el código coincide con el compromiso hecho antes de empezar.
check-kept-and-seen = Reparto verificado: el código coincide con el compromiso hecho antes de empezar y genera las { $cards } cartas que se vieron.
check-no-code = El reparto se dio como registro, así que no hay compromiso que verificar.
check-wrong-code = Falló la verificación del reparto: el código no coincide con el compromiso.
check-wrong-cards = Falló la verificación del reparto: el código no genera las cartas que se vieron.
check-not-seen = Reparto sin verificar: la carrera terminó antes de que entrara esta app.

## Refusals and errors

illegal-wrong-rank = No puedes poner { $card } sobre { $onto }: necesita una carta un valor más alta
illegal-no-place = No hay dónde poner esta carta: { $card }
illegal-won = La partida ya está ganada
illegal-nothing-to-undo = No hay nada que deshacer
illegal-no-undos-left = Ya no puedes deshacer más
illegal-undo-past-reveal = En esta sala solo se puede deshacer hasta la última carta destapada o repartida
illegal-stock-empty = El mazo está vacío
illegal-empty-column = Llena todas las columnas vacías antes de repartir
illegal-no-such-column = Esa columna no existe
illegal-same-column = Las cartas ya están en esa columna
illegal-no-cards = No hay cartas que mover
illegal-face-down = Solo se mueven las cartas boca arriba
illegal-mixed-suits = Las cartas solo se mueven juntas si son del mismo palo
illegal-out-of-order = Las cartas solo se mueven juntas si van seguidas, de mayor a menor
illegal-onto-ace = Sobre un as no va nada
illegal-unknown = Esperando a ver la carta
play-not-racing = No estás compitiendo
play-paused = La carrera está en pausa
play-backlog = Esperando a que el servidor se ponga al día
problem-claim-number = Tu solicitud es la número { $number }. Falta que la responda un anfitrión.
problem-with-detail = { $summary } ({ $detail })
problem = { $summary }
problem-version = Esta app y el servidor tienen versiones distintas de Spider Race.
problem-bad-message = El servidor no pudo leer ese mensaje.
problem-unknown-message = El servidor no conoce ese tipo de mensaje.
problem-no-such-room = No hay ninguna sala con ese código. Revísalo o pide otra invitación.
problem-password-needed = Esta sala tiene contraseña.
problem-wrong-password = Esa no es la contraseña de esta sala.
problem-room-full = Esta sala está llena.
problem-room-locked = El anfitrión bloqueó la entrada a esta sala.
problem-removed = El anfitrión te expulsó de esta sala.
problem-replaced = Tu asiento se abrió en otra ventana, pestaña o dispositivo.
problem-room-closed = Esta sala ya cerró.
problem-stopping = El servidor se está deteniendo.
problem-unavailable = El servidor no puede guardar nada ahora. Reinténtalo en un momento.
problem-not-host = Solo el anfitrión puede hacer eso.
problem-not-now = Ahora no se puede hacer eso.
problem-no-such-player = Esa persona no está aquí.
problem-bad-settings = Esos ajustes no están permitidos.
problem-illegal-move = Esa jugada no es válida.
problem-out-of-order = Esa jugada llegó antes de que se aceptara una anterior.
problem-not-racing = No compites en esa carrera.
problem-paused = La carrera está en pausa.
problem-no-such-race = El servidor no tiene esa carrera o ya no la conserva.
problem-limit = Eso supera uno de los límites del servidor.
problem-not-owner = Solo el propietario de la sala puede hacer eso.
problem-not-a-member = Esta sala no reconoce este dispositivo.
problem-wrong-key = Ese enlace personal se anuló, se reemplazó o está incompleto.
problem-claim-waiting = Falta que responda un anfitrión.
problem-other = El servidor lo rechazó.
end-unreachable = No se puede conectar con el servidor: { $reason }. Revisa la dirección, que el anfitrión lo tenga aún en marcha y que estés en la misma red.
end-left = Saliste de la sala.
link-code = Un código de sala tiene seis letras y números, como K7M2QX.
link-address = La dirección de un servidor es algo como 192.168.1.20:7797 o https://spider.example.org.
link-key = Un enlace personal termina en # y 32 letras y números. Cópialo entero.
link-path = La ruta de una dirección admite hasta 200 letras sin acentos, números y signos como - y _.
link-invite = Un enlace de invitación es algo como http://192.168.1.20:7797/r/K7M2QX.
challenge-too-long = Un enlace de reto tiene como máximo { $most } caracteres.
challenge-cut = Ese enlace de reto está cortado. Cópialo entero o pídelo otra vez.
challenge-newer = Ese reto es de una versión más reciente de Spider Race.
challenge-illegal = Ese enlace de reto contiene una partida que no cumple las reglas.
challenge-altered = Ese enlace de reto se alteró por el camino. Pídelo otra vez.
not-a-deal-code = Eso no es un código de reparto, como 2-9f3a. ({ $detail })

## Names, numbers and times

count-runs =
    { $count ->
        [one] { $count } escalera
       *[other] { $count } escaleras
    }
count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
count-undos =
    { $count ->
        [one] { $count } retroceso
       *[other] { $count } retrocesos
    }
count-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
count-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
count-races =
    { $count ->
        [one] { $count } carrera
       *[other] { $count } carreras
    }
count-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
count-racers =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
count-suits =
    { $count ->
        [one] { $count } palo
       *[other] { $count } palos
    }
name-qualities = Ágil Alegre Amable Astuto Audaz Curioso Dorado Feliz Genial Gentil Noble Risueño Sabio Sereno Tenaz Veloz
name-creatures = Búho Castor Colibrí Delfín Erizo Grillo Halcón Jaguar Koala León Lince Lobo Panda Tejón Tigre Tucán
name-suggested = { $creature } { $quality }
name-you = { $name } (tú)
name-bot = { $name } (bot)
room-title = Sala { $code }
race-title = Carrera { $race }
nobody = Nadie
list-of-two = { $one } y { $two }
list-of-three = { $one }, { $two } y { $three }
list-of-many = { $one }, { $two } y { $count } más
ordinal = { $place }.º
place-of = { $place } de { $count }
count-points =
    { $count ->
        [one] { $count } pto.
       *[other] { $count } ptos.
    }
two-sentences = { $one } { $two }
date = { $dd }/{ $mm }/{ $year }
month =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
minutes-and-seconds = { $minutes } min { $seconds } s
seconds = { $seconds } s
decimal-mark = ,

## The table

column-number-empty = Columna { $number }, vacía
turning-up = destapándose
face-down = boca abajo
card-in-column = Columna { $number }, carta { $depth }: { $name }
spread-column-number = Desplegar la columna { $number }
stock =
    Mazo: { $rows ->
        [one] queda { $rows } fila
       *[other] quedan { $rows } filas
    }
complete-runs-runs-of-all = Escaleras completas: { $runs } de { $all }
legal-moves = Jugadas válidas
milliseconds = { $ms } ms
delay = Retraso
moves = Jugadas
score = Puntos
keys-digits = 1 a 9, 0
key-digits = Tomar la escalera de una columna; luego ponerla en otra, o repetir para enviarla a su mejor lugar
keys-sideways = Izquierda, Derecha
key-sideways = Recorrer las columnas
keys-up-down = Arriba, Abajo
key-up-down = Tomar más o menos cartas
keys-space = Espacio
key-space = Tomar o soltar
keys-enter = Enter
key-enter = Enviar las cartas a su mejor lugar, o jugar la pista
tool-deal = Repartir
keys-undo = U, Z, Retroceso
key-undo = Deshacer; mantén la tecla para repetir
keys-redo = Y, Mayús+Z
tool-redo = Rehacer
key-hint = Pista; otra vez para ver la siguiente
key-best = Jugando a solas: el mejor plan
key-finish = Terminar, cuando el resto es rutina
key-read = Leer la columna marcada o, si no hay ninguna, la última carta de cada una
key-legal = Ver las jugadas válidas
keys-replay = Espacio, Izquierda, Derecha
key-replay = En una repetición: reproducir o pausar, e ir paso a paso. En un análisis: ir paso a paso
key-escape = Devolver las cartas o cerrar una ventana
key-tab = Recorrer los botones, en cualquier pantalla
key-help = Esta página
told-held = En la mano: { $card }
told-marked = Desde { $card }
deal-a-new-row = Repartir otra fila
stuck-no-card-can-move = Sin salida: no se puede mover ninguna carta.
undo-last-move = Deshacer la jugada
told-undone = Jugada deshecha
told-moved = { $card } a la columna { $column }
told-dealt = Fila repartida
told-turned = La columna { $column } muestra { $card }
told-hidden = { $count } boca abajo
legal-move = De la columna { $from } a la { $to }: { $card } sobre { $onto }
legal-move-to-gap = De la columna { $from } a la { $to }: { $card } al hueco
two-in-a-list = { $one }, { $two }
told-column = Columna { $column }: { $cards }
there-is-nothing-to-redo = No hay nada que rehacer
the-rest-is-routine = El resto es rutina. Pulsa Terminar y se juega solo
the-host-has-switched = El anfitrión desactivó las pistas
no-useful-move-try-undoing = No hay jugadas útiles. Prueba a deshacer
fill-the-gaps-then-deal = Llena los huecos y luego reparte
tool-undo-limited = Deshacer ({ $left })
tool-restart = Reinicio
tool-hint = Pista
tool-best-move = Mejor plan
tool-finish = Terminar
that-takes-back-moves = Eso deshace { $moves } y gasta { $count } de tu reserva de { $left }.
that-takes-back-moves-to = Eso deshace { $moves }, hasta la posición inicial de este reparto.
restart = ¿Reiniciar?
yes-restart = Sí, reiniciar
told-put-back = Cartas devueltas
told-table = Las cartas están en la mesa. R las lee y L muestra las jugadas

## Home

unfinished-challenges = Retos sin terminar
go-on = Seguir
challenges = Retos
result = Resultado
name-and-value = { $name }: { $value }
race-my-best-ghost-time = Contra mi mejor fantasma ({ $time })
the-saved-challenge-cant = No se puede abrir el reto guardado. { $why }
this-computer-is-hosting = Este equipo aloja salas
stop-hosting-label = Dejar de alojar
its-races-stand-still = Sus carreras se detienen hasta que vuelvas a alojarlas, y su túnel se cierra.
its-races-stand-still-until = Sus carreras se detienen hasta que vuelvas a alojarlas.
yes-stop = Sí, detener
race-friends = Competir con amigos
play-solo = Jugar a solas
open-a-saved-race = Abrir carrera guardada…
this-page-has-no = Esta página no tiene servidor, así que no puede alojar salas. Juega a solas y reta a alguien a superarte.
got-an-invite = ¿Tienes invitación?
invite-link-or-code = Enlace o código de invitación
link-code-or-challenge = Enlace, código o reto
join = Entrar
a-code-needs-its = Un código necesita su servidor. Pega el enlace completo.
host-a-race = Crear una carrera
with-a-password = Con contraseña
room-password = Contraseña de la sala
on-another-server = En otro servidor
server-address = Dirección del servidor
type-a-password-for-the-room = Escribe una contraseña para la sala o desmarca "Con contraseña".
you-have-won-todays-deal = Ya ganaste el reparto de hoy.
todays-deal-is-under-way = El reparto de hoy está en curso.
a-new-daily-deal = Habrá un nuevo reparto diario en { $wait }.
resume = Reanudar
new-game = Nueva partida
todays-deal = Reparto de hoy
other-deals = Otros repartos…
lesson = Lección
puzzles = Acertijos
new-games-are-difficulty = Reparto de las partidas nuevas: { $difficulty }. Cámbialo en Otros repartos.
your-rooms = Tus salas
more-rooms = Más salas
this-device-will-no = Este dispositivo dejará de ser { $name } en { $title }. Para volver necesitarás tu enlace personal o el permiso de un anfitrión. El propietario de una sala necesita ese enlace o un comando en su servidor.
forget-this-room = ¿Olvidar esta sala?
yes-forget-it = Sí, olvidarla
forget-title = Olvidar { $title }
open-room = Abrir
open-title = Abrir { $title }
open-it-to-host = Ábrela para volver a alojarla.
you-are-you = Eres { $you }.
looking-in = Echando un vistazo…
nobody-is-there = No hay nadie.
there-racing =
    { $names } { $count ->
        [0] está
        [1] está
       *[other] están
    } allí, y hay una carrera en curso.
there =
    { $names } { $count ->
        [one] está
       *[other] están
    } allí.
it-has-been-deleted = Se eliminó o caducó.
your-request-was-declined = Tu solicitud fue rechazada o caducó.
it-cant-be-reached = Ahora no se puede conectar con ella.
a-host-has-let = Un anfitrión te dejó entrar.
you-are-in-a-race = Estás en una carrera y tu reloj está en marcha.
todays-daily-is-waiting = Te espera la diaria de hoy.
open-races-to-play =
    { $count ->
        [one] { $count } carrera abierta
       *[other] { $count } carreras abiertas
    } por jugar.
your-results-have-changed = Hay cambios en tus resultados.
races-since =
    { $count ->
        [one] { $count } carrera
       *[other] { $count } carreras
    } desde tu última visita.
requests-to-answer =
    { $count ->
        [one] { $count } solicitud
       *[other] { $count } solicitudes
    } por responder.
motto = Las mismas cartas. Gana quien termine antes.

## Solo play

loading-the-coach = Cargando el entrenador…
the-coach-cant-be-loaded = Ahora no se puede cargar el entrenador. Revisa tu conexión.
the-coach-sees-no = El entrenador no ve cómo avanzar. Prueba a deshacer.
best-is-a-move = Lo mejor: esta jugada { $reason }.
best-is-a-plan = Lo mejor: paso { $step } de { $length } de un plan que { $reason }.
stop-advising = No más consejos
play-it = Jugarla
looking-for-a-win = Buscando cómo ganar…
stop = Detener
showing-a-win-moves =
    Así se gana: { $count ->
        [one] falta { $count } jugada
       *[other] faltan { $count } jugadas
    }
yes-it-can-be-won =
    Sí: se puede ganar en { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
ok = Aceptar
no-no-win-exists = No. Desde aquí es imposible ganar: tendrás que deshacer.
no-win-was-found = No se encontró cómo ganar, pero quizá se pueda.
show-me = Ver cómo
look-longer = Buscar más
new-game-more = Nueva partida…
can-this-still-be-won = ¿Aún se puede ganar?
show-me-a-win = Ver cómo ganar
review-this-game = Analizar esta partida
a-review-and-the-solver = El análisis y el solucionador miran las cartas ocultas, así que ganar después de usarlos no cuenta.
back-to-the-room = Volver a la sala
copy-deal-code = Copiar código del reparto
race-friends-on-this-deal = Competir con este reparto
a-review-looks-back = El análisis repasa la partida conociendo todas las cartas
yes-review-it = Sí, analizarla
the-solver-sees-the-hidden = El solucionador ve las cartas ocultas
yes-ask-the-solver = Sí, usar el solucionador
streak-ends = { $cause }, así que ya no podrá contar como victoria y perderás tu racha de { $streak }.
end-your-streak = ¿Perder tu racha?
this-game-has-gone = Esta partida continuó en otra ventana.
this-game-has-ended = Esta partida terminó en otra ventana.
a-try-unranked = Prueba, no puntúa
back-to-the-review = Volver al análisis
your-last-try-or-race = Tu última prueba o reparto de carrera está sin terminar, con { $moves }. Esta partida ocupará su lugar. Tus propias partidas y estadísticas no cambian.
replace-your-last-try = ¿Reemplazar tu última prueba?
yes-replace-it = Sí, reemplazarla
unfinished-and-streak = Tienes una partida sin terminar ({ $label }, { $moves }). La nueva ocupará su lugar y perderás tu racha de { $streak }.
unfinished-game = Tienes una partida sin terminar ({ $label }, { $moves }). La nueva ocupará su lugar.
give-up-the-last-game = ¿Abandonar la última partida?
yes-give-it-up = Sí, abandonarla
resume-it = Reanudarla
won-with-help = Victoria con ayuda
you-won = ¡Ganaste!
won-figures = { $time } · { $moves } · puntuación { $score }
not-counted-as-a-win = No cuenta como victoria
not-counted-in-your-statistics = No cuenta en tus estadísticas
streak-and-best = Racha: { $streak } · mejor tiempo { $time }
streak-and-record = Racha: { $streak } · tu mejor tiempo
the-next-daily-deal = El próximo reparto diario llega en { $wait }.
share-label = Compartir
public-daily-date = Diaria pública { $date }
shared-won-with-help = Victoria con ayuda
shared-won = Victoria

## The lesson

lesson-title = Lección: { $step } de { $steps }
thats-spider = Así se juega al Spider
play-a-game-with-1 = Jugar con 1 palo
fine-in-a-real = En una partida real se puede. Por ahora, sigue la marca naranja
new-to-spider = ¿Primera vez con el Spider?
no-lesson-thanks = No, gracias
learn-in-2-minutes = Aprender en 2 minutos
lesson-1 = Cada carta va sobre otra un valor más alta. Arrastra el 4 sobre el 5, o simplemente toca el 4.
lesson-2 = Así destapaste una carta oculta. Las cartas seguidas del mismo palo se mueven juntas: lleva el 5 con su 4 al 6.
lesson-3 = No hace falta que el palo coincida. Pon el 2 rojo sobre el 3 negro.
lesson-4 = Pero los palos mezclados no se mueven juntos, así que ese 3 queda atrapado. Ahora pon el 8 sobre el 9 de picas para vaciar su columna.
lesson-5 = Una columna vacía admite cualquier carta. Mueve allí el 2 rojo y el 3 quedará libre.
lesson-6 = El objetivo es una escalera del rey al as, de un solo palo. Ya hay una en marcha en la primera columna. Añádele el 7 negro.
lesson-7 = Ahora el 6, con su 5 y su 4.
lesson-8 = Y el 3.
lesson-9 = Si ninguna jugada ayuda, toca el mazo: el montón boca abajo. Reparte una carta a cada columna, y ninguna puede estar vacía.
lesson-10 = ¡Qué suerte! El 2 cayó en tu escalera. Complétala con el as de picas.
lesson-end = Una escalera completa sale de la mesa. Forma ocho y ganas. Deshacer es gratis, y Mejor plan te muestra cómo seguir.

## Puzzles

puzzle-title = Acertijo { $number } · { $suits }
making-a-puzzle = Creando un acertijo…
empty-a-column = Vacía una columna
finish-a-run = Completa una escalera
that-was-the-answer =
    Esa era la solución, en { $made ->
        [one] { $made } jugada
       *[other] { $made } jugadas
    }.
solved-perfectly =
    Resuelto en { $made ->
        [one] { $made } jugada
       *[other] { $made } jugadas
    }. ¡Perfecto!
solved =
    Resuelto en { $made ->
        [one] { $made } jugada
       *[other] { $made } jugadas
    }. Se puede en { $fewest }.
puzzle-task =
    { $goal } en { $fewest ->
        [one] { $fewest } jugada
       *[other] { $fewest } jugadas
    }, con las cartas a la vista.
not-there-after-moves =
    Aún no sale tras { $made ->
        [one] { $made } jugada
       *[other] { $made } jugadas
    }. Deshaz y busca otro camino.
puzzle-under-way =
    { $goal } en { $fewest ->
        [one] { $fewest } jugada
       *[other] { $fewest } jugadas
    }. Llevas { $made ->
        [one] { $made } jugada
       *[other] { $made } jugadas
    }.
tool-undo = Deshacer
next-puzzle = Otro acertijo
show-the-answer = Ver la solución
skip = Saltar

## The coach

effect-wins = gana la partida
effect-runs =
    completa { $runs ->
        [one] una escalera
       *[other] { $runs } escaleras
    }
effect-empties =
    vacía { $gaps ->
        [one] una columna
       *[other] { $gaps } columnas
    }
effect-turns = destapa una carta
effect-builds = alarga una escalera
effect-joins = junta cartas de { $suit }
effect-fills =
    llena { $gaps ->
        [one] el hueco
       *[other] los huecos
    }
effect-deals = reparte una fila
effect-moves = mueve cartas
effect-then-deals = { $first } y luego reparte
two-effects = { $one } y { $two }
move-deal = repartir
move-onto = { $card } sobre { $onto }
move-into-gap = { $card } a la columna vacía
chart-of-the-chance = Gráfico de la probabilidad de ganar
percent = { $percent } %
under-1 = menos del 1 %
over-99 = más del 99 %
mistake-title = Jugada { $number }: costó aprox. { $cost }
better-deal = repartir de inmediato, con las cartas como están
better-move = { $first }, que { $reason }
better-plan =
    un plan de { $length ->
        [one] { $length } jugada
       *[other] { $length } jugadas
    } que { $reason }; primer paso: { $first }
any-other-change-in-the-chart = Cualquier otro cambio en ese punto del gráfico se debe al azar.
played-played-better-better = Se jugó: { $played }. Era mejor: { $better }.
the-row-that-was-dealt = La fila repartida
the-card-that-turned-up = La carta destapada
bad-luck-told = { $cards } en la jugada { $number } bajó la probabilidad: era { $from } y pasó a ser { $to }. Nadie podía saberlo.
hindsight-winnable = Conociendo todas las cartas, aún se puede ganar desde donde quedó.
hindsight-lost = Conociendo todas las cartas, se podía ganar hasta la jugada { $number }, pero no después. Eso no significa que fuera un error.
hindsight-unsure = Conociendo todas las cartas, aún se podía ganar antes de la jugada { $number }. Después, el solucionador no encontró cómo ganar, pero tampoco pudo descartarlo.
the-solver-found-no-win = El solucionador no encontró cómo ganar este reparto, ni conociendo todas las cartas.
thinking = Pensar
time-undoing = Deshacer ({ $undos } frente a { $theirs })
time-moving = Mover ({ $moves } frente a { $theirs })
time-same = { $what }: casi igual
time-more = { $what }: { $time } más
time-less = { $what }: { $time } menos
position = { $runs } y progreso { $progress }
getting-to-goal-took = Llegar a { $goal } llevó { $ours }. { $winner } lo logró en { $theirs }.
chance-at-move-number = Prob. jugada { $number }
chance-at-the-end = Prob. al final
try-from-here = Probar desde aquí
next-came-next = Lo siguiente fue: { $next }.
next-step-step-length = Siguiente ({ $step }/{ $length })
looking-for-mistakes = Buscando errores…
no-move-was-clearly = Con las cartas que se veían, ninguna jugada fue un error claro.
bad-luck = Mala suerte
in-hindsight = En retrospectiva
looking-back-with-every = Repasando con todas las cartas a la vista…
where-the-time-went = En qué se fue el tiempo
the-chance-is-how = La probabilidad indica con qué frecuencia nuestro mejor bot gana la partida desde una posición así. No ve cartas ocultas y nunca deshace.
show = Mostrar

## Replays

replay = Repetición
replay-title = Repetición: { $title }
done = Listo
review = Análisis
the-solver-found-no = El solucionador no encontró cómo ganar este reparto
previous-move = Jugada anterior
pause = Pausar
replay-play = Reproducir
next-move = Jugada siguiente
speed-speed = Velocidad: { $speed }×
parting = Desvío
where-they-parted = Dónde se separaron
the-solver-is-looking = El solucionador busca cómo ganar…
nobody-else-raced = Nadie más compitió
board-number-name = Tablero { $number }: { $name }
whose-board = ¿Qué tablero?
whose-game = ¿Qué partida?
save-this-race = Guardar esta carrera
play-this-deal = Jugar este reparto
replay-figures = { $moves } · { $undos } · progreso { $progress }
parting-shift = de la columna { $from } a la { $to }
parting-deal = repartir
parting-undo = deshacer
parting-none = no se hizo
parting-never = Mismas jugadas
parting-move = Jugada { $number }: { $next }
game-number = Partida { $number }
solver = Solucionador

## Challenges

your-ghost = tu fantasma
against-rivals-suits = Contra { $rivals } · { $suits }
challenge = Reto
time = Tiempo
menu = Menú
standings = Clasificación
give-up = ¿Abandonar?
you-keep-your-best = Conservas tu mejor posición y aún puedes enviar una respuesta.
yes-give-up = Sí, abandonar
the-new-attempt-takes = El nuevo intento reemplaza a este, y tu respuesta dirá que ya habías visto las cartas.
try-again = ¿Reintentar?
yes-try-again = Sí, reintentar
give-up-label = Abandonar
finish-it-later = Terminar más tarde
your-challenge = Tu reto
name-challenges-you = { $name } te reta
a-tie-for-first = Empate en el primer puesto
you-win = ¡Ganaste!
your-ghost-wins = Gana tu fantasma
name-wins = Gana { $name }
watch-the-replay = Ver la repetición
try-again-label = Reintentar
the-replay-shows-the-cards = La repetición muestra las cartas. Para participar, compite primero.
race-their-ghosts = Contra sus fantasmas
your-name = Tu nombre
name-is-cut = Un nombre tiene { $most } caracteres como máximo, así que el tuyo se muestra como «{ $name }».
you-get-the-same = Recibes las mismas cartas y compites contra su fantasma. Luego puedes enviar una respuesta.
play = Jugar
challenge-a-friend = Retar a alguien
send-a-reply = Enviar respuesta
review-my-game = Analizar mi partida
share-my-result = Compartir mi resultado
race-my-ghost = Contra mi fantasma
names-had-seen-the-cards =
    { $names } ya { $count ->
        [one] había
       *[other] habían
    } visto las cartas o { $count ->
        [one] tuvo
       *[other] tuvieron
    } ayuda.
a-challenge-is-on-trust = Un reto se basa en la confianza. Se comprueba que las jugadas cumplan las reglas, pero ningún servidor las cronometró.

## Standings

state-left = salió
state-gave-up = abandonó
state-stopped = paró
nobody-has-moved-yet = Nadie ha movido aún
gap-level = a la par de { $name }
gap-just-behind = justo detrás de { $name }
gap-just-ahead = justo delante de { $name }
gap-finished = { $name } ha terminado
gap-progress =
    { $progress ->
        [one] { $progress } paso
       *[other] { $progress } pasos
    }
gap-behind = { $gap } por detrás de { $name }
gap-ahead = { $gap } por delante de { $name }
standings-strip = Clasificación: { $place }, { $gap }
standing = { $place }: { $name }, { $runs }, progreso { $progress }, puntuación { $score }, { $moves }, { $state }
ghost-of = Fantasma de { $name }
rival-finished = { $name } terminó en { $time } (puesto: { $place })
rival-completed-run = { $name } completó la escalera { $runs }
you-take-the-lead = Tomas la delantera
name-takes-the-lead = { $name } toma la delantera
you-overtake-name-s-ghost = Superas al fantasma de { $name }
ghost-overtakes = El fantasma de { $name } te supera
told-place = Tu puesto: { $place }
name-ghost = { $name } (fantasma)
state-stuck = sin salida
state-starts = inicio { $time }
row-stock = mazo { $rows }
row-score = puntos { $score }

## Entering a room

your-game-is-kept = Tu partida está guardada y seguirá cuando responda el servidor.
home = Inicio
your-table-as-it-last = Tu mesa, tal como quedó
got-a-new-link = ¿Tienes un enlace nuevo?
if-the-hosts-address = Si cambió la dirección del anfitrión, pega el nuevo enlace de la sala y seguirás allí con tu identidad.
you-will-have-to-make =
    Tendrás que repetir { $count ->
        [one] { $count } jugada que no llegó
       *[other] { $count } jugadas que no llegaron
    } al servidor.
trust-it-only-from-the-host = Úsalo solo si viene del anfitrión.
new-link = Enlace nuevo
go-there = Ir allí
that-link-is-for-another = Ese enlace es de otra sala: { $room }.
this-room-has-a-name = En esta sala ya hay alguien que se llama { $name }. ¿Eres tú?
no = No
thats-me = Soy yo
welcome-back = ¡Hola de nuevo!
this-is-a-personal = Este es un enlace personal, no una invitación. Al usarlo, este dispositivo toma la identidad y el asiento de la persona a quien pertenece.
this-link-leads-to-server = Este enlace lleva a { $server }. Úsalo solo si viene del anfitrión.
see-your-request-to-be-name = Ver tu solicitud para ser { $name }
continue-as-name = Continuar como { $name }
use-the-personal-link = Usar el enlace personal
be-who-you-were = Ser quien eras en el enlace anterior
join-as-another-player = Entrar como otra persona
new-room = Nueva sala
still-trying-to-reach-server = Aún intentando conectar con { $server }…
the-host-may-have = Puede que el anfitrión haya cerrado el juego. Tu lugar sigue reservado.
connecting-to-server = Conectando con { $server }…
cancel = Cancelar
tell-a-host-that-number = Dile ese número a un anfitrión. No hace falta que esperes aquí: la sala aparece en Inicio, donde verás cuándo puedes entrar.
a-host-has-declined = Tu solicitud caducó o la rechazó un anfitrión.
this-room-has-been = Esta sala se eliminó o caducó.
play-here-instead = Mejor jugar aquí
watch-instead = Solo mirar
ive-been-here-before = Ya estuve aquí
join-as-a-new-member = Entrar como nuevo miembro
you-are-invited-to-race = Te invitan a una carrera. ¿Cómo quieres que te llamen?
played-in-this-room = ¿Ya jugaste en esta sala con un enlace anterior o en otro dispositivo?
be-yourself-again = Vuelve a ser tú
ask-a-host-to-let = Pide a un anfitrión que deje entrar a este dispositivo. También puede responder más tarde.
your-name-there = Tu nombre allí
ask = Pedir
or-use-your-personal = O usa tu enlace personal. Puedes verlo desde otro dispositivo tuyo, en Mis dispositivos.
personal-link = Enlace personal
use-it = Usarlo
back = Volver
type-the-name-that-you-had = Escribe el nombre que tenías en esta sala, para que el anfitrión sepa quién eres.
that-is-the-rooms = Ese es el enlace de invitación de la sala. Un enlace personal contiene /me/.

## The lobby

invite-friends-or-add = Invita a tus amigos o añade un bot
guests-away =
    { $away ->
        [one] { $away } ausente
       *[other] { $away } ausentes
    }
everyone-is-ready = Todos listos
guests-ready = Listos: { $ready } de { $here }
guests-ready-and-away =
    Listos: { $ready } de { $here }; { $away ->
        [one] { $away } ausente
       *[other] { $away } ausentes
    }
lobby = Vestíbulo
next-race = Próxima carrera
invite-friends = Invitar amigos
players = Jugadores
dealing = Repartiendo…
name-starts-the-race = { $name } dará la salida
waiting-for-a-host = Esperando a un anfitrión
start-race = Empezar carrera
start-without-the-rest = Empezar sin los demás
open-a-race-with-no = Abrir carrera sin salida en vivo
a-secret-shuffle-proved-winnable = Un reparto secreto, comprobado como ganable.
a-secret-shuffle-not = Un reparto secreto, sin comprobar: quizá no se pueda ganar.
todays-public-deal-it-is-a-chosen = El reparto público de hoy. Es un reparto elegido: quizá ya se conozca.
a-chosen-deal-may = Un reparto elegido: quizá ya se conozca.
time-limit = Tiempo límite
no-limit = Sin límite
after-the-first-win = Tras la primera victoria
stays-open = Queda abierta
keep-it-open-and-members = Si la dejas abierta, los miembros que se la pierdan podrán jugarla después.
the-room-has-all = La sala ya no admite más carreras abiertas, así que esta no quedará abierta.
members-who-miss-it-can-play = Los miembros que se la pierdan podrán jugarla después. Todos tienen el tiempo límite completo. Los puntos cuentan cuando se cierre o hayan jugado todos los miembros.
finish-line = Meta
season = Temporada
rule-undo = Deshacer
unlimited = Sin límite
limited = Limitado
no-peeking = Sin espiar
undos = Retrocesos
allow-hints = Permitir pistas
offer-to-finish-routine-endings = Ofrecer terminar finales de rutina
all-runs = Todas las escaleras
no-end = Sin fin
cards = Cartas
difficulty = Dificultad
hints = Pistas
on = Sí
off = No
routine-endings = Finales de rutina
played-out-on-request = Automáticos, si se pide
watchers-see = Los espectadores ven
the-cards = Las cartas
column-heights = La altura de las columnas
winnable = Ganable
shuffle = Al azar
kind-daily = Diario
chosen = Elegido
deal-code-or-game-record = Código de reparto o registro de partida
use = Usar
paste-a-code-or-a-record = Pega un código o un registro.
give-a-deal-code = Indica un código de reparto o elige otro tipo de reparto.
that-record-cant-be-used = No se puede usar ese registro: { $error }.

## A race

watchers-can-see-the-cards = Los espectadores pueden ver las cartas de todos los tableros
watchers-can-no-longer = Los espectadores ya no pueden ver las cartas
others-have-a-head-start = Otros salen con ventaja
get-ready = Prepárate
time-is-short = Tiempo restante: { $time }
time-left = Restante
paused = En pausa
the-race-goes-on = La carrera continúa
the-host-has-paused = El anfitrión pausó la carrera.
the-race-goes-on-once = La carrera continuará cuando el servidor pueda volver a guardar.
boards-are-covered-and-the-clock = Los tableros están tapados y el reloj, detenido.
starting-in-text = Empieza en { $text }
all-boards = Todos los tableros
open-races-for-you =
    Tienes { $count ->
        [one] { $count } carrera abierta
       *[other] { $count } carreras abiertas
    } para jugar ahora
why-covered = Todos tienen el mismo reparto, así que cualquier carta mostrada aquí podría verla un participante desde otra pestaña. Solo ves la altura de cada columna.
this-race-stays-open = Esta carrera queda abierta y podrás jugarla cuando termine. Por eso no ves sus tableros.
pass-and-watch-the-boards = Pasar y ver los tableros
the-clock-is-already-running = El reloj ya está en marcha
join-this-race = Unirme a esta carrera
you-have-a-seat = Tienes asiento en la próxima carrera
you-are-watching = Estás mirando
you-finished-place-in-time = Terminaste en { $time } (puesto: { $place })
you-are-stuck-with-no = No tienes salida ni puedes deshacer
race-in-progress = Carrera en curso
board-open = a la vista, alturas { $heights }
board-covered = tapado, alturas { $heights }
board-hidden = oculto
board-not-started = sin empezar
board-of-name-state = Tablero de { $name }: { $state }
cleared = Completado
hidden = Oculto
starts-at-time = Salida: { $time }

## Results

results-title = Resultados: { $title }
how-it-went = Cómo fue
the-deal = El reparto
points-count-then = Los puntos contarán entonces.
each-was-timed-on-their = Cada cual jugó con su propio reloj.
ending-at = { $ending } ({ $time })
pass-and-see-the-replay = Pasar y ver la repetición
copy-results = Copiar resultados
results-copied = Resultados copiados
finish-my-board-unranked = Terminar mi tablero, sin puntuar
others-may-still-play = Otros aún pueden jugarla, así que no habrá código ni retos hasta que se cierre.
copy-code = Copiar código
deal-code-copied = Código del reparto copiado
ready-for-a-rematch =
    { $ready ->
        [one] { $ready } quiere
       *[other] { $ready } quieren
    } revancha
rematch = Revancha
leader-at = { $name } ({ $time })
the-lead-never-changed = No hubo cambios de líder.
lead-changes =
    { $count ->
        [one] { $count } cambio
       *[other] { $count } cambios
    } de líder. En cabeza: { $named }.
many-lead-changes = { $count } cambios de líder. Últimos en cabeza: { $named }.
you-lead-so-far = Vas en cabeza, por ahora
name-leads-so-far = { $name } va en cabeza, por ahora
level-so-far = Empate, por ahora
the-first-across-the-finish = Gana quien cruce antes la meta, sin importar el progreso.
complete-runs-rank-before-progress = Las escaleras completas cuentan antes que el progreso.
first-to-finish-by-time = Terminó antes que nadie, por { $time }
the-only-one-to-finish = Nadie más terminó
nobody-moved = Nadie movió
nobody-finished-and-the-best = Nadie terminó, y la mejor posición fue { $position }
never-moved = No hizo ninguna jugada
exactly-level-with-name = Empate exacto con { $name }
finished-time-after-name = Terminó { $time } después de { $name }
did-not-finish-and-reached = No terminó, y llegó a { $position }
runs-fewer =
    { $count ->
        [one] { $count } escalera
       *[other] { $count } escaleras
    } menos que { $name }
progress-behind = { $progress } de progreso por detrás de { $name }
reached-the-same-position = Llegó a la misma posición que { $name }, { $time } después
copied-daily = Spider Race, diaria { $day } ({ $suits })
copied-race = Spider Race { $race } ({ $suits })
still-open-these-places = Sigue abierta: los puestos pueden cambiar.
copied-deal = Reparto { $code }

## Pages about a room

on-day-someone-asked = El { $day }, alguien pidió entrar como { $name }.
anyone-can-type-a-name = Cualquiera puede escribir un nombre. Pregúntale el número de su solicitud, que debe ser el { $number }.
which-member-is-it = ¿Qué miembro es?
it-is-name = Es { $name }
let-them-in = Dejar entrar
let-them-in-as-name = Dejar entrar como { $name }
decline = Rechazar
a-dailys-points-join = Los puntos de cada diaria se suman a la tabla del mes cuando termina su día.
days-played-in-a-row = Días seguidos jugando
nobody-has-played-yet = Nadie ha jugado aún.
streak-of = { $name }: { $days } (récord: { $longest })
a-fresh-secret-winnable = Cada día, un reparto nuevo, secreto y ganable, con un intento por miembro.
it-is-always-the-whole = Siempre es la partida completa, con las reglas habituales y sin ventajas.
the-day-turns-at = Hora del cambio de día
in-this-time-zone = En esta zona horaria. Cada miembro verá la hora en la suya.
time-zone = Zona horaria
save = Guardar
turn-the-daily-on = Activar la diaria
turn-the-daily-off = Desactivar la diaria
todays-deal-stays-as-it-is-tables = El reparto de hoy no cambia. Las tablas y las rachas se conservan.
your-personal-link-lets = Tu enlace personal permite entrar desde otro dispositivo con tu identidad y tus puntos. Guárdalo bien, por si pierdes este o se borran los datos de su navegador.
you-have-one-it-is-not = Ya tienes uno. No se almacena, así que no se puede volver a mostrar.
make-a-new-link = Crear un enlace nuevo
make-my-personal-link = Crear mi enlace personal
revoke-the-link = Anular el enlace
this-room-knows-you-on-devices =
    Esta sala te reconoce en { $count ->
        [one] { $count } dispositivo
       *[other] { $count } dispositivos
    }.
sign-out-the-others = Cerrar las otras sesiones
this-is-not-an-invite = Esto no es una invitación. Quien lo abra entrará con tu identidad, así que no se lo envíes a nadie.
it-is-shown-only = Solo se muestra esta vez, así que cópialo ahora.
qr-code-of-your-personal = Código QR de tu enlace personal
copy-my-personal-link = Copiar mi enlace personal
your-personal-link-copied = Enlace personal copiado
the-link-that-you-have = Tu enlace actual dejará de funcionar. Los dispositivos que ya lo usaron siguen dentro.
make-a-new-link-question = ¿Crear un enlace nuevo?
yes-make-it = Sí, crearlo
revoke-the-link-question = ¿Anular el enlace?
yes-revoke-it = Sí, anularlo
sign-out-the-others-question = ¿Cerrar las otras sesiones?
only-this-device-will = Solo este dispositivo tendrá tu identidad. También se anulará tu enlace personal.
yes-sign-them-out = Sí, cerrarlas
by-ratings-and-past = Según los niveles y los tiempos anteriores, con estas ventajas todos deberían terminar a la vez.
no-head-start = Ninguna
they-get-better-with-each = Se afinan con cada carrera. El nivel no tiene en cuenta las ventajas.
use-these = Usar estas
no-head-starts = Sin ventajas
no-races-yet = Aún no hay carreras.
open-races-not-final =
    { $count ->
        [one] { $count } carrera abierta aparecerá
       *[other] { $count } carreras abiertas aparecerán
    } aquí cuando { $count ->
        [one] sea definitiva
       *[other] sean definitivas
    }.
history-first-to = meta: { $runs }
its-replay-has-expired = Su repetición caducó
replay-race-race = Ver la repetición de la carrera { $race }
more = Más
more-on-race-race = Más sobre la carrera { $race }
looking-it-up = Buscando…
first-page = Primera página
next-page = Página siguiente
let-them-back = Readmitir
one-of-the-rooms-hosts = Es anfitrión de la sala
a-host-runs-the-races = Un anfitrión dirige las carreras cuando no estás y puede dejar que los miembros vuelvan a entrar.
remove-from-the-room = Expulsar de la sala
name-cant-come-back = { $name } no podrá volver hasta que el propietario lo permita. Sus resultados se conservan.
remove-this-member = ¿Expulsar a este miembro?
yes-remove = Sí, expulsar
rating = Nivel
form-with-the-latest = Últimas carreras, con la más reciente al final
head-to-head = Cara a cara
head-to-head-count = { $ahead } por delante, { $behind } por detrás
page-of-name = Página de { $name }
the-figure-is-a-rating = La cifra es el nivel según las carreras de esta sala. Todos empiezan con 1000.
removed = Fuera de la sala
owner = Propietario
host = Anfitrión
member = Miembro
rank-here-now = { $rank } · aquí ahora
rank-last-here = { $rank } · última visita: { $day }
this-room = Esta sala
who-is-this = ¿Quién es?
make-it-even = Equilibrar
results = Resultados
the-rooms-daily = La diaria de la sala
members = Miembros
history = Historial
seasons = Temporadas
these-places-are-final = Estos puestos son definitivos.
play-it-now = Jugarla ahora
pass = Pasar
close-it-now = Cerrarla ahora
season-so-far = { $races } hasta ahora
season-ended = { $races } en total. Terminó el { $day }.
season-in-all = { $races } en total
season-number = Temporada { $number }
save-as-csv = Guardar como CSV
save-season-number-as-csv = Guardar la temporada { $number } como CSV
name = Nombre
place = Puesto
points = Puntos
the-rooms-name-up = El nombre de la sala, de hasta { $most } caracteres
room-name = Nombre de la sala
friday-spider = Spider de los viernes
your-colour-in-this-room = Tu color en esta sala
to-move-the-room = Para trasladar la sala a un servidor, guárdala y pasa el archivo a spider-race-server import.
save-the-room-to-a-file = Guardar la sala en un archivo
you-own-this-room = Esta sala es tuya. Para dejarla para siempre, antes cédesela a alguien con el botón que hay junto a su nombre en el vestíbulo.
delete-the-room = Eliminar la sala
leave-for-good = Salir para siempre
you-stop-being-a-member = Dejarás de ser miembro en todos tus dispositivos. Si vuelves, empezarás de cero.
leave-for-good-question = ¿Salir para siempre?
yes-leave-for-good = Sí, salir para siempre
take-my-name-out = Quitar mi nombre del historial
its-members-seasons-results = Sus miembros, temporadas, resultados y repeticiones se borrarán para siempre y para todos.
delete-the-room-question = ¿Eliminar la sala?
yes-delete-it = Sí, eliminarla
i-know-that-it-cant = Sé que no se puede deshacer
tick-the-box-first = Primero marca la casilla.

## In a room

room = Sala
chat = Chat
start-a-new-season = ¿Empezar otra temporada?
everyone-starts-again-from-no = Todos vuelven a cero puntos. Esta tabla se guarda en Temporadas.
yes-start-it = Sí, empezarla
you-keep-your-best-position = Conservas tu mejor posición, y los demás aún pueden superarla.
end-the-race = ¿Terminar la carrera?
those-who-are-racing = Quienes están compitiendo se quedan donde están. Quien la juegue después tendrá el tiempo límite completo.
yes-end-it = Sí, terminarla
play-title = ¿Jugar { $title }?
you-have-one-attempt = Tienes un solo intento, de hasta { $time }. El reloj sigue corriendo aunque cierres el juego.
not-now = Ahora no
start-my-attempt = Empezar mi intento
it-is-dealt-now = Se reparte ahora, con estos ajustes. Aparecerá para ti y los demás miembros en Carreras abiertas, en la parte superior del vestíbulo.
open-a-race = ¿Abrir una carrera?
yes-open-it = Sí, abrirla
pass-on-this-race = ¿Pasar en esta carrera?
you-can-then-see = Podrás ver sus cartas, su repetición y lo que se dijo de ella, pero ya no podrás jugarla por puntos.
yes-pass = Sí, pasar
close-this-race = ¿Cerrar esta carrera?
nobody-more-can-begin = Nadie más podrá empezarla. Los puestos serán definitivos cuando terminen los intentos en curso.
yes-close-it = Sí, cerrarla
everyone-is-ranked-as-they = Todos se clasifican tal como van ahora.
leave-the-room = ¿Salir de la sala?
yes-leave = Sí, salir
ready-for-the-next-race = Todo listo para la próxima carrera
players-and-invite = Jugadores e invitación
open-races = Carreras abiertas
members-and-history = Miembros e historial
my-devices = Mis dispositivos
room-settings = Ajustes de la sala
end-the-race-label = Terminar la carrera
leave-the-room-label = Salir de la sala
resume-the-race = Reanudar la carrera
pause-the-race = Pausar la carrera
that-gives-up-this-race = Abandonarás esta carrera. Seguirás siendo miembro y la sala seguirá en Inicio.
you-stay-a-member = Seguirás siendo miembro, con tus puntos. La sala seguirá en Inicio.
that-gives-up-this-race-and = Abandonarás esta carrera y perderás tu asiento.
that-gives-up-your-seat = Perderás tu asiento y los puntos que tengas.
race-race-has-begun = Ya empezó la carrera { $race }.
go-to-the-race = Ir a la carrera
that-needs-the-connection = Para eso hace falta conexión. Reinténtalo cuando vuelva.
your-board-was-set = Tu tablero se ajustó al del servidor.
that-race-cant-be-read = No se puede leer esa carrera: { $error }.
connection-lost-reconnecting = Se perdió la conexión. Reconectando…
the-server-cant-save = El servidor no puede guardar ahora.
your-moves-are-kept = Tus jugadas se conservan.
stop-trying = Dejar de intentar
mute-in-the-chat = Silenciar en el chat
chat-unread =
    Chat, con { $count ->
        [one] { $count } mensaje nuevo
       *[other] { $count } mensajes nuevos
    }
lines-kept =
    { $count ->
        [one] { $count } mensaje oculto
       *[other] { $count } mensajes ocultos
    } hasta que juegues { $title } o pases.
racers-read-what-you-say = Los participantes leerán lo que digas al terminar su carrera.
nothing-has-been-said-yet = Aún no hay mensajes.
also-to-those-yet = También a quienes no han jugado
message = Mensaje
to-those-who-have-played = A quien ya jugó
say-something = Di algo
send = Enviar
good-luck = ¡Suerte!
nice = ¡Genial!
oops = ¡Uy!
good-game = Buena partida
name-the-room = Poner nombre a la sala
change-the-daily = Cambiar la diaria
set-up-a-daily = Crear una carrera diaria
past-dailies = Diarias anteriores
asking-to-be-let-in = Piden entrar
request-number-from-someone = Solicitud { $number }, de alguien que dice ser { $name }
answer = Responder
answer-request-number = Responder a la solicitud { $number }
a-tunnel-gives-this-computer = Un túnel le da a este equipo una dirección en internet. Hace falta uno de estos programas, y no hay ninguno instalado.
a-tunnel-gives-this-computer-an = Un túnel le da a este equipo una dirección en internet. Se abrirá cada vez que alojes una sala, hasta que lo cierres.
use-operator = Usar { $operator }
a-room-that-lasts = Para una sala duradera, lo mejor es un enlace fijo.
look-again = Volver a buscar
close-the-tunnel = Cerrar el túnel
stop-using-that-address = Dejar de usar esa dirección
or-give-the-address = O indica la dirección de un túnel o un proxy propio.
the-servers-computer-can-open = El equipo del servidor puede abrir un túnel. Pulsa este mismo botón en su app, o inicia el servidor así:
if-it-has-a-public = Si ya tiene una dirección pública, indícala y tu enlace la usará.
public-address = Dirección pública
get-cloudflared = cloudflared no requiere cuenta: descárgalo de github.com/cloudflare/cloudflared.
get-tailscale = Tailscale requiere una cuenta y mantiene la misma dirección: descárgalo de tailscale.com.
get-ssh = ssh no requiere cuenta: instala el cliente OpenSSH de tu sistema.
tunnel-that-lasts = Ejecuta { $program }. El juego pasa por los servidores de { $operator }. El enlace no cambia, lo ideal para una sala duradera.
tunnel-that-changes = Ejecuta { $program }. El juego y su chat pasan por los servidores de { $operator }, que pueden leerlos. El enlace cambia cada vez que se reinicia el túnel.
this-computer-only = Solo en este equipo.
same-network-only = Solo en la misma red.
this-computer-is-the-server = Este equipo es el servidor. No dejes que se suspenda.
this-computer-is-the-server-keep = Este equipo es el servidor. No dejes que se suspenda ni cierres esta ventana.
friends-need-the-new-link = Tus amigos necesitan el enlace nuevo.
copy-it = Copiarlo
copy-the-new-link = Copiar el enlace nuevo
link-copied = Enlace copiado
qr-code-of-the-invite = Código QR del enlace de invitación
copy-link = Copiar enlace
change-or-close-the-tunnel = Cambiar o cerrar el túnel
change-the-address = Cambiar la dirección
invite-over-the-internet = Invitar por internet
cant-connect = ¿No hay conexión?
network-help =
    Todos deben estar en la misma red que el servidor, por wifi o por cable.

    Las redes de invitados, y muchas de oficinas, hoteles y universidades, aíslan los dispositivos. Usa la red principal o la conexión compartida de un teléfono, o invita por internet.

    Si la página no llega a cargar, lo más probable es que sea el firewall del equipo del servidor. Da permiso a Spider Race cuando te lo pida, o permite las conexiones TCP entrantes al puerto del enlace. Una VPN en cualquiera de los dos lados también puede bloquearla.
over-the-internet = Por internet
since-you-played = Desde que jugaste
todays-daily = La diaria de hoy
all-open-races = Todas las carreras abiertas
play-title-label = Jugar { $title }
terms-and-status = { $terms }. { $status }
you-are-place-so-far = Tu puesto por ahora: { $place }.
you-have-passed = Decidiste pasar.
played-so-far =
    Ya { $played ->
        [one] jugó { $played } persona
       *[other] jugaron { $played } personas
    }.
playing-now = { $count } jugando ahora.
newcomers-passed =
    { $count ->
        [one] { $count } persona nueva pasó y quizá la haya visto
       *[other] { $count } personas nuevas pasaron y quizá la hayan visto
    }.
it-is-closed = Está cerrada.
it-closes-in-wait = Se cierra en { $wait }.
it-closes-within-wait = Se cierra en { $wait } como máximo.
your-streak-is-days =
    Tu racha es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
the-next-comes-at-time = La próxima: { $time }, hora local.
month-label = Mes
see-race-race = Ver la carrera { $race }
and-races-before-that = Y antes, { $races } más
got-it = Entendido
you-were-place = Ocupabas el { $place } puesto.
you-were-place-until =
    Tu puesto era el { $place } hasta que { $count ->
        [one] jugó
       *[other] jugaron
    } { $names }.
news-final = { $title } ya tiene resultado final. Tu puesto: { $place } ({ $points }).
news-provisional = { $title }: tu puesto ahora es { $place }.
watch-instead-of-racing = Mirar en vez de competir
take-a-seat = Tomar asiento
im-not-ready = Aún no, espera
im-ready = Todo listo
show-watchers-the-cards = Mostrar cartas a los espectadores
watchers-are-shown-the-cards = Los espectadores ven las cartas, así que no podrán jugar esa carrera después.
newcomers = "Nuevo" señala a quien entró en la sala después del reparto. El servidor no distingue a una persona nueva del segundo navegador de un miembro.
name-new = { $name } (nuevo)
outcome-finished = terminó en { $time }
outcome-gave-up = abandonó con progreso { $progress }
outcome-stuck = sin salida con progreso { $progress }
outcome-progress = progreso { $progress }
add-a-bot = Añadir un bot:
honest = Honestos:
novice-adept-and-master = Novato, Hábil y Maestro solo ven lo que verías tú, y pueden perder.
proposes-head-starts-from-past = Propone ventajas según las carreras anteriores
bots-know-the-deal = Los bots conocen el reparto, salvo los honestos. Siguen una solución a ritmo fijo.
lock-the-room-to-newcomers = Bloquear la sala a gente nueva
newcomers-need-the-rooms-password = La gente nueva necesita la contraseña de la sala.
name-then-owns-it-with-its = La sala y su historial pasarán a ser de { $name }. Nadie más podrá devolvértela.
give-the-room-away = ¿Ceder la sala?
yes-give-it-away = Sí, cederla
name-then-starts-the-races = { $name } dará la salida a las carreras y elegirá sus reglas.
hand-the-room-over = ¿Cambiar de anfitrión?
yes-hand-over = Sí, cambiar
name-cant-come-back-as = { $name } no podrá volver con su identidad hasta que el propietario lo permita, en Miembros.
remove-this-player = ¿Expulsar a esta persona?
lock-the-room-too = Bloquear también la sala
otherwise-they-can-join = Si no, podrá volver a entrar desde otro navegador.
rename = Renombrar
head-start = Ventaja
members-page = Página del miembro
give-them-the-room = Cederle la sala
make-host = Hacer anfitrión
state-away = ausente
state-late = en diferido
state-watching = mirando
state-host = anfitrión
state-ready = todo listo
state-not-ready = aún no
head-start-of = { $time } de ventaja
options-for-name = Opciones de { $name }
add-name-bot = Añadir bot { $name }
takes-about-time = Tarda aprox. { $time }
final-table-after-races =
    Tabla final, tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
season-after =
    { $season }, tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
season-after-race = { $season }, tras la carrera { $races } de { $length }
season-you-are-place = Tu puesto en la temporada: { $place }, con { $points }
start-a-new-season-label = Empezar otra temporada
a-tie = empate
won-by-name = ganó { $name }
podium-places = Podio: { $places }

## How to play

help-aim-title = El objetivo
help-aim = Forma ocho escaleras del rey al as, cada una de un solo palo. Una escalera completa sale sola de la mesa. Retira las 104 cartas para ganar.
help-moving-title = Mover
help-moving =
    Pon una carta sobre otra un valor más alta, de cualquier palo, o en una columna vacía. Las cartas seguidas de un mismo palo, de mayor a menor, se mueven juntas; las que quedan más arriba de la escalera se ven atenuadas. Sobre un as no va nada. Una carta boca abajo se destapa al quedar libre.

    Arrastra las cartas a una columna, o tócalas para enviarlas a su mejor lugar.
help-dealing-title = Repartir
help-dealing = El mazo tiene cinco filas. Al repartir cae una carta en cada columna, así que antes debes llenar las vacías. Solo nos apartamos de la regla habitual en un caso: con menos de diez cartas en la mesa no se pueden llenar los huecos, y puedes repartir de todos modos.
help-suits-title = Más palos
help-suits = Con un palo, todo lo que está en orden se mueve junto. Con dos o cuatro, una carta puesta sobre otro palo atrapa lo que tiene debajo, así que cada jugada de ese tipo es una deuda que tendrás que pagar. Se paga con columnas vacías.
help-score-title = Puntuación y clasificación
help-score =
    Empiezas con 500. Mover o repartir cuesta 1, y cada escalera completa suma 100. Deshacer es gratis, llega hasta el principio y te devuelve los puntos.

    En una carrera, la puntuación nunca decide el puesto. Quienes terminan se clasifican por tiempo. Los demás, por la mejor posición que alcanzaron: primero las escaleras completas y luego el progreso. El progreso cuenta las cartas destapadas y las que están sobre la siguiente más alta de su palo, hasta 140.
help-any-time-title = Compite cuando puedas
help-any-time =
    Una sala puede dejar sus carreras abiertas y tener su propia carrera diaria. Tienes un intento en cada una, con tu propio reloj, junto a los fantasmas de quienes ya jugaron. Los puestos son provisionales hasta que se cierra la carrera.

    Sin necesidad de sala, "Retar a alguien" convierte una partida tuya en un enlace.
help-strategy-title = Estrategia
help-strategy = Destapa cartas cuanto antes y prefiere las jugadas dentro de un mismo palo. Mueve las cartas altas antes que las bajas, para que estas puedan seguirlas. Una columna vacía vale más que casi cualquier jugada: úsala para ordenar e intenta recuperarla. Pon orden antes de repartir, porque la nueva fila lo tapa todo.
help-hints-title = Lo que una pista no ve
help-hints = Una pista solo conoce las cartas boca arriba y mira una sola jugada por delante. Puede llevarte a un callejón sin salida, y "no hay jugadas útiles" no significa que la partida esté perdida. Si juegas a solas, puedes consultar al solucionador. Como ve todas las cartas, la partida queda marcada como jugada con ayuda.
help-coach-title = El entrenador
help-coach = El entrenador juega solo con las cartas que tú ves. Si juegas a solas, "Mejor plan" muestra lo que haría, y no cuesta nada. Después de cualquier partida, "Análisis" traza tu probabilidad de ganar y muestra las jugadas que salieron más caras.
help-winnable-title = Repartos ganables
help-winnable = Si un reparto está marcado como ganable, nuestro solucionador ya lo ganó. Él ve las cartas ocultas y tú no, así que aún puedes necesitar suerte o deshacer mucho. Si el reparto tiene una dificultad indicada, también se ha ganado sin espiar.
help-daily-title = El reparto diario
help-daily = Es el mismo para todos y cambia a medianoche UTC. Cuenta una sola vez, para el día en que haces la primera jugada. Puedes repetirlo, o jugar el de otro día, sin puntuar.
learn-on-the-table = Aprende jugando, en dos minutos

## Settings

easier-to-see = Para ver mejor
language = Idioma
sound-and-alerts = Sonido y avisos
the-table = La mesa
text-size = Tamaño del texto
large-print-cards = Cartas con letra grande
high-contrast = Alto contraste
four-colour-deck = Baraja de cuatro colores
diamonds-are-blue-and-clubs = Los diamantes son azules y los tréboles, verdes.
language-automatic = Automático
model-translated = Salvo el inglés, todos los idiomas los tradujo un modelo de lenguaje.
mute-sounds = Silenciar sonidos
volume = Volumen
vibrate = Vibrar
notify-me-when-a-race = Avisarme al empezar una carrera
the-browser-allows-this-page = El navegador no permite notificaciones de esta página. El sonido y el título de la pestaña te seguirán avisando.
the-browser-has-yet = Falta que el navegador las permita.
theme = Tema
system = Sistema
light = Claro
dark = Oscuro
green = Verde
blue = Azul
red = Rojo
grey = Gris
felt = Tapete
purple = Morado
black = Negro
card-backs = Dorso de las cartas
left-handed = Para zurdos
the-stock-and-deal = El mazo y Repartir quedan a la izquierda.
reduce-motion = Reducir movimiento
cards-and-standings-jump = Las cartas y la clasificación se colocan sin animación.
orange = Naranja
pink = Rosa
gold = Dorado
teal = Turquesa
indigo = Índigo
lime = Lima
brown = Marrón

## Sheets

open-a-saved-race-label = Abrir carrera guardada
share-your-result = Comparte tu resultado
winnable-deal = Reparto ganable
winnable-deal-graded = Reparto ganable: { $difficulty }
todays-daily-deal = Reparto diario de hoy
plain-shuffle-not-checked = Al azar (sin comprobar)
deal-code = Código de reparto
deal-code-such-as-2 = Código, como 2-9f3a
you-can-also-drop = También puedes arrastrar el archivo de una carrera a esta ventana.
choose-a-file = Elegir archivo…
it-shows-your-pace = Muestra tu ritmo, sin revelar ninguna carta.
copy = Copiar
result-copied = Resultado copiado
this-link-holds-your-game = Este enlace contiene tu partida y la suya, para compararlas y ver la repetición.
this-link-holds-the-deal = Este enlace contiene el reparto, tu nombre y tu fantasma. Quien lo reciba podrá competir cuando quiera.
challenge-link-advice = No necesita servidor y se basa en la confianza. Si no se abre, se puede pegar en "¿Tienes invitación?", en cualquier app o página de Spider Race.
challenge-text-advice = No necesita servidor y se basa en la confianza. Hay que pegarlo en "¿Tienes invitación?", en cualquier app o página de Spider Race.
share = Compartir…
solo = A solas
with-friends = Con amigos
races-in-all-your-rooms = Carreras de todas tus salas, hasta tu última visita a cada una.
daily-with-suits = Diario { $count }
played = Jugadas
games-won = Ganadas
streak = Racha
best-score = Mejor punt.
a-game-is-played = Una partida cuenta desde su primera jugada. Una victoria con ayuda no cuenta como ganada. Diario 2 es el reparto diario con dos palos.

## Everywhere else

cant-change-that-why = No se puede cambiar: { $why }.
stop-hosting = ¿Dejar de alojar?
this-window-is-the-server = Esta ventana es el servidor. Sin ella, las carreras se detienen y los enlaces no funcionan.
go-on-hosting-with-no = Seguir alojando sin ventana
to-stop-later-open = Para detenerlo más tarde, abre Spider Race y pulsa Dejar de alojar en Inicio.
stop-until-i-open = Detener hasta que vuelva a abrirlo
that-language-cant-be-loaded = Ahora no se puede cargar ese idioma.
the-tunnel-has-a-new = El túnel tiene otra dirección. Envía el enlace nuevo a tus amigos.
this-browser-would-not = Este navegador no permitió copiar. Aquí lo tienes: { $text }
saved-as-place = Se guardó como { $place }
cant-save-it-error = No se puede guardar: { $error }.
that-file-cant-be-opened = Ese archivo no se puede abrir como carrera: { $error }.
the-race-is-starting = Empieza la carrera
go = ¡Ya!
that-link-is-not = Ese enlace está incompleto. { $fault }
canvas = Mesa de juego. Pulsa Tab para ir a los botones, o ? para ver las teclas
this-browser-refused-the-download = este navegador rechazó la descarga
the-browser-could-not = el navegador no pudo leerlo
this-browsers-storage-is-full = el almacenamiento de este navegador está lleno o bloqueado
name-in-this-browsers-storage = "{ $name }" en el almacenamiento de este navegador
this-browser-blocks-storage = este navegador bloquea el almacenamiento
how-to-play = Cómo jugar
settings = Ajustes
keys = Teclas
statistics = Estadísticas
any-difficulty = Cualquier dificultad
fair-deals-only = Solo repartos justos
easy = Fácil
medium = Medio
hard = Difícil
expert = Experto
it-can-be-won = Se puede ganar, pero quizá solo conociendo las cartas ocultas.
it-has-been-won = Se ha ganado sin espiar las cartas ocultas.
graded-by-how-often = La dificultad depende de cuántas veces lo ganan nuestros bots sin espiar.
races = Carr.
wins = Ganadas
best-time = Mejor tiempo
first-to-runs = Meta: { $runs }
terms-undo = deshacer: { $rule }
no-hints = sin pistas
terms-auto-finish = los finales de rutina se juegan solos
opening-a-tunnel-through-operator = Abriendo un túnel con { $operator }…
open-to-the-internet = Accesible desde internet, a través de { $operator }.
operator-has-given-an-address = { $operator } asignó una dirección, pero desde aquí aún no responde. Puede que a tus amigos sí les funcione.
the-tunnel-through-operator = El túnel de { $operator } no funciona.
the-address-has-changed = La dirección cambió y el enlace anterior ya no sirve. Envía el nuevo a tus amigos.
go-on-when-the-window = Seguir al cerrar la ventana
start-when-i-log-in = Abrir al iniciar sesión
shared-position = { $runs }, progreso { $progress }/{ $most }
place-so-far = { $place } por ahora
saved-is-newer = Los datos guardados de "{ $name }" son de una versión más reciente de Spider Race. Se apartaron como { $place }.
saved-is-damaged = Los datos guardados de "{ $name }" están dañados. Se apartaron como { $place }.
cant-save-error-you-can-play = No se puede guardar: { $error }. Puedes seguir jugando, pero quizá no se conserve.
daily-title = Diaria { $day }
deal-is-unchecked = sin comprobar
unranked = no puntúa
assisted = con ayuda
stepper-more = { $name }: más
stepper-less = { $name }: menos
chart-of-progress-over-time = Gráfico del progreso a lo largo del tiempo
close = Cerrar
