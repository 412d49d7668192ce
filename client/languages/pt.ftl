### Portuguese, as in Brazil. Model-translated from en.ftl.

## Cards, deals and rules

index-jack = J
index-queen = Q
index-king = K
rank-ace = ás
rank-jack = valete
rank-queen = dama
rank-king = rei
card = { $rank } de { $suit }
suit-spades = espadas
suit-hearts = copas
suit-diamonds = ouros
suit-clubs = paus
deal-is-fair = vencível sem espiar
deal-is-easy = fácil
deal-is-medium = médio
deal-is-hard = difícil
deal-is-expert = expert
deal-is-winnable = vencível
deal-has-no-win = sem solução conhecida
deal-is-chosen = mão escolhida: pode ser conhecida
undo-unlimited = sem limite
undo-none = não pode
undo-limited = { $count } ao todo
undo-not-past-reveal = só até a última carta virada ou compra
undo-other = conforme o servidor permitir
novice = Novato
adept = Craque
master = Mestre
time-ran-out = O tempo acabou
the-host-ended-the-race = O anfitrião encerrou a corrida
everyone-is-done = Todo mundo terminou
check-kept = Mão verificada: o código confere com o compromisso feito antes da largada.
check-kept-and-seen = Mão verificada: o código confere com o compromisso feito antes da largada e gera todas as { $cards } cartas vistas.
check-no-code = A mão veio de um registro, então não há compromisso a verificar.
check-wrong-code = Falha na verificação da mão: o código não confere com o compromisso.
check-wrong-cards = Falha na verificação da mão: o código não gera as cartas vistas.
check-not-seen = Mão não verificada: a corrida acabou antes de este app entrar.

## Refusals and errors

illegal-wrong-rank = Não dá para pôr { $card } sobre { $onto }: precisa de uma carta um valor acima
illegal-no-place = Não há lugar para { $card }
illegal-won = O jogo já está ganho
illegal-nothing-to-undo = Não há nada para desfazer
illegal-no-undos-left = Você não pode mais desfazer
illegal-undo-past-reveal = Nesta sala, só dá para desfazer até a última carta virada ou compra
illegal-stock-empty = O monte acabou
illegal-empty-column = Preencha as colunas vazias antes de comprar
illegal-no-such-column = Essa coluna não existe
illegal-same-column = As cartas já estão nessa coluna
illegal-no-cards = Não há cartas para mover
illegal-face-down = Só dá para mover cartas viradas para cima
illegal-mixed-suits = As cartas só andam juntas se forem do mesmo naipe
illegal-out-of-order = As cartas só andam juntas em ordem decrescente
illegal-onto-ace = Nada vai sobre um ás
illegal-unknown = Esperando a carta aparecer
play-not-racing = Você não está correndo
play-paused = A corrida está pausada
play-backlog = Esperando o servidor alcançar você
problem-claim-number = Seu pedido é o número { $number }. Falta um anfitrião responder.
problem-with-detail = { $summary } ({ $detail })
problem = { $summary }
problem-version = Este app e o servidor têm versões diferentes do Spider Race.
problem-bad-message = O servidor não conseguiu ler essa mensagem.
problem-unknown-message = O servidor não conhece esse tipo de mensagem.
problem-no-such-room = Não há sala com esse código. Confira ou peça um novo convite.
problem-password-needed = Esta sala tem senha.
problem-wrong-password = Essa não é a senha desta sala.
problem-room-full = Esta sala está cheia.
problem-room-locked = O anfitrião trancou esta sala.
problem-removed = O anfitrião removeu você desta sala.
problem-replaced = Sua vaga foi aberta em outra janela, aba ou aparelho.
problem-room-closed = Esta sala foi fechada.
problem-stopping = O servidor está sendo desligado.
problem-unavailable = O servidor não consegue salvar nada agora. Tente de novo daqui a pouco.
problem-not-host = Só o anfitrião pode fazer isso.
problem-not-now = Não dá para fazer isso agora.
problem-no-such-player = Essa pessoa não está aqui.
problem-bad-settings = Esses ajustes não são permitidos.
problem-illegal-move = Essa jogada não vale.
problem-out-of-order = Essa jogada chegou antes de uma anterior ser aceita.
problem-not-racing = Você não está nessa corrida.
problem-paused = A corrida está pausada.
problem-no-such-race = O servidor não tem essa corrida, ou não a guarda mais.
problem-limit = Isso passa de um dos limites do servidor.
problem-not-owner = Só o dono da sala pode fazer isso.
problem-not-a-member = Esta sala não reconhece este aparelho.
problem-wrong-key = Esse link pessoal foi revogado ou substituído, ou está incompleto.
problem-claim-waiting = Falta um anfitrião responder.
problem-other = O servidor recusou isso.
end-unreachable = Sem acesso ao servidor: { $reason }. Confira o endereço, se o anfitrião ainda o mantém ligado e se vocês estão na mesma rede.
end-left = Você saiu da sala.
link-code = O código da sala tem seis letras e números, como K7M2QX.
link-address = O endereço de um servidor é algo como 192.168.1.20:7797 ou https://spider.example.org.
link-key = Um link pessoal termina com # e 32 letras e números. Copie o link inteiro.
link-path = O caminho de um endereço tem no máximo 200 letras sem acento, números e sinais como - e _.
link-invite = Um link de convite é algo como http://192.168.1.20:7797/r/K7M2QX.
challenge-too-long = Um link de desafio tem no máximo { $most } caracteres.
challenge-cut = Esse link de desafio está cortado. Copie o link inteiro ou peça de novo.
challenge-newer = Esse desafio é de uma versão mais nova do Spider Race.
challenge-illegal = Esse link de desafio traz um jogo que quebra as regras.
challenge-altered = Esse link de desafio foi alterado no caminho. Peça de novo.
not-a-deal-code = Isso não é um código de mão, como 2-9f3a. ({ $detail })

## Names, numbers and times

count-runs =
    { $count ->
        [1] { $count } sequência
       *[other] { $count } sequências
    }
count-moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
count-undos = { $count }× desfazer
count-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
count-hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
count-races =
    { $count ->
        [1] { $count } corrida
       *[other] { $count } corridas
    }
count-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
count-racers =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
count-suits =
    { $count ->
        [1] { $count } naipe
       *[other] { $count } naipes
    }
name-qualities = Ágil Alegre Audaz Azul Cordial Feliz Forte Genial Gentil Jovial Legal Nobre Sagaz Tenaz Valente Veloz
name-creatures = Arara Besouro Castor Coruja Garça Grilo Lebre Lince Lontra Onça Panda Quati Raposa Sabiá Tatu Tucano
name-suggested = { $creature } { $quality }
name-you = { $name } (você)
name-bot = { $name } (bot)
room-title = Sala { $code }
race-title = Corrida { $race }
nobody = Ninguém
list-of-two = { $one } e { $two }
list-of-three = { $one }, { $two } e { $three }
list-of-many = { $one }, { $two } e mais { $count }
ordinal = { $place }º
place-of = { $place } de { $count }
count-points =
    { $count ->
        [1] { $count } pt
       *[other] { $count } pts
    }
two-sentences = { $one } { $two }
date = { $dd }/{ $mm }/{ $year }
month =
    { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
minutes-and-seconds = { $minutes } min { $seconds } s
seconds = { $seconds } s
decimal-mark = ,

## The table

column-number-empty = Coluna { $number }, vazia
turning-up = virando
face-down = virada para baixo
card-in-column = Coluna { $number }, carta { $depth }: { $name }
spread-column-number = Espalhar a coluna { $number }
stock =
    Monte: { $rows ->
        [1] resta { $rows } fileira
       *[other] restam { $rows } fileiras
    }
complete-runs-runs-of-all = Sequências completas: { $runs } de { $all }
legal-moves = Jogadas válidas
milliseconds = { $ms } ms
delay = Atraso
moves = Jogadas
score = Pontos
keys-digits = 1 a 9, 0
key-digits = Pegar a sequência de uma coluna; depois soltar em outra, ou apertar de novo para o melhor lugar
keys-sideways = Esquerda, Direita
key-sideways = Andar pelas colunas
keys-up-down = Cima, Baixo
key-up-down = Pegar mais ou menos cartas
keys-space = Espaço
key-space = Pegar ou soltar
keys-enter = Enter
key-enter = Mandar as cartas para o melhor lugar, ou jogar a dica
tool-deal = Comprar
keys-undo = U, Z, Backspace
key-undo = Desfazer; segure para repetir
keys-redo = Y, Shift+Z
tool-redo = Refazer
key-hint = Dica; de novo para ver a próxima
key-best = No jogo solo: conselho com a melhor jogada
key-finish = Concluir, quando o resto for óbvio
key-read = Ler a coluna marcada ou, se não houver, a última carta de cada uma
key-legal = Listar as jogadas válidas
keys-replay = Espaço, Esquerda, Direita
key-replay = No replay: reproduzir ou pausar, e ir passo a passo. Na análise: ir passo a passo
key-escape = Devolver as cartas ou fechar uma janela
key-tab = Percorrer os botões, em qualquer tela
key-help = Esta página
told-held = Segurando { $card }
told-marked = A partir de { $card }
deal-a-new-row = Comprar nova fileira
stuck-no-card-can-move = Travou: nenhuma carta pode se mover.
undo-last-move = Desfazer a jogada
told-undone = Jogada desfeita
told-moved = { $card } para a coluna { $column }
told-dealt = Fileira comprada
told-turned = A coluna { $column } mostra { $card }
told-hidden =
    { $count ->
        [1] { $count } virada
       *[other] { $count } viradas
    } para baixo
legal-move = Da coluna { $from } para a { $to }: { $card } sobre { $onto }
legal-move-to-gap = Da coluna { $from } para a { $to }: { $card } no espaço vazio
two-in-a-list = { $one }, { $two }
told-column = Coluna { $column }: { $cards }
there-is-nothing-to-redo = Não há nada para refazer
the-rest-is-routine = O resto é óbvio. Aperte Concluir e o jogo termina sozinho
the-host-has-switched = O anfitrião desativou as dicas
no-useful-move-try-undoing = Nenhuma jogada útil. Tente desfazer
fill-the-gaps-then-deal = Preencha os espaços e depois compre
tool-undo-limited = Desfazer ({ $left })
tool-restart = Reinício
tool-hint = Dica
tool-best-move = Conselho
tool-finish = Concluir
that-takes-back-moves = Isso volta { $moves } e gasta { $count } do seu saldo ({ $left }).
that-takes-back-moves-to = Isso volta { $moves }, até o começo desta mão.
restart = Reiniciar?
yes-restart = Sim, reiniciar
told-put-back = Cartas devolvidas
told-table = As cartas estão na mesa. R lê as cartas e L lista as jogadas

## Home

unfinished-challenges = Desafios em andamento
go-on = Continuar
challenges = Desafios
result = Resultado
name-and-value = { $name }: { $value }
race-my-best-ghost-time = Contra meu melhor fantasma ({ $time })
the-saved-challenge-cant = Não dá para abrir o desafio salvo. { $why }
this-computer-is-hosting = Este computador está hospedando
stop-hosting-label = Parar de hospedar
its-races-stand-still = As corridas ficam paradas até você hospedar de novo, e o túnel é fechado.
its-races-stand-still-until = As corridas ficam paradas até você hospedar de novo.
yes-stop = Sim, parar
race-friends = Correr com amigos
play-solo = Jogar solo
open-a-saved-race = Abrir corrida salva…
this-page-has-no = Esta página não tem servidor, então não pode hospedar uma sala. Jogue solo e desafie alguém a superar você.
got-an-invite = Tem um convite?
invite-link-or-code = Link ou código do convite
link-code-or-challenge = Link, código ou desafio
join = Entrar
a-code-needs-its = O código precisa do servidor. Cole o link inteiro.
host-a-race = Criar corrida
with-a-password = Com senha
room-password = Senha da sala
on-another-server = Em outro servidor
server-address = Endereço do servidor
type-a-password-for-the-room = Digite uma senha para a sala ou desmarque "Com senha".
you-have-won-todays-deal = Você venceu a mão de hoje.
todays-deal-is-under-way = A mão de hoje está em andamento.
a-new-daily-deal = Nova mão diária em { $wait }.
resume = Retomar
new-game = Novo jogo
todays-deal = Mão de hoje
other-deals = Outras mãos…
lesson = Tutorial
puzzles = Enigmas
new-games-are-difficulty = Nível dos novos jogos: { $difficulty }. Mude em Outras mãos.
your-rooms = Suas salas
more-rooms = Mais salas
this-device-will-no = Este aparelho deixará de ser { $name } em { $title }. Para voltar, você vai precisar do seu link pessoal ou da aprovação de um anfitrião. O dono da sala precisa desse link ou de um comando no servidor.
forget-this-room = Esquecer esta sala?
yes-forget-it = Sim, esquecer
forget-title = Esquecer { $title }
open-room = Abrir
open-title = Abrir { $title }
open-it-to-host = Abra para hospedá-la de novo.
you-are-you = Você é { $you }.
looking-in = Dando uma olhada…
nobody-is-there = Não há ninguém lá.
there-racing =
    { $names } { $count ->
        [0] está
        [1] está
       *[other] estão
    } lá, e há uma corrida em andamento.
there =
    { $names } { $count ->
        [1] está
       *[other] estão
    } lá.
it-has-been-deleted = Ela foi excluída ou expirou.
your-request-was-declined = Seu pedido foi recusado ou expirou.
it-cant-be-reached = Não dá para acessá-la agora.
a-host-has-let = Um anfitrião deixou você entrar.
you-are-in-a-race = Você está em uma corrida, e seu tempo está contando.
todays-daily-is-waiting = A diária de hoje espera por você.
open-races-to-play =
    { $count ->
        [1] { $count } corrida aberta
       *[other] { $count } corridas abertas
    } para jogar.
your-results-have-changed = Seus resultados mudaram.
races-since =
    { $count ->
        [1] { $count } corrida
       *[other] { $count } corridas
    } desde a sua última visita.
requests-to-answer =
    { $count ->
        [1] { $count } pedido
       *[other] { $count } pedidos
    } para responder.
motto = Mesmas cartas. Vence quem terminar primeiro.

## Solo play

loading-the-coach = Carregando o treinador…
the-coach-cant-be-loaded = Não dá para carregar o treinador agora. Verifique sua conexão.
the-coach-sees-no = O treinador não vê saída. Tente desfazer.
best-is-a-move = Melhor jogada: esta { $reason }.
best-is-a-plan = Melhor jogada: passo { $step } de { $length } de um plano que { $reason }.
stop-advising = Parar conselhos
play-it = Jogar essa
looking-for-a-win = Procurando uma solução…
stop = Parar
showing-a-win-moves =
    Mostrando uma solução: { $count ->
        [1] falta { $count } jogada
       *[other] faltam { $count } jogadas
    }
yes-it-can-be-won =
    Sim: dá para vencer em { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }.
ok = OK
no-no-win-exists = Não. Daqui não dá mais para vencer, então desfaça.
no-win-was-found = Nenhuma solução foi encontrada, mas pode existir.
show-me = Mostrar
look-longer = Procurar mais
new-game-more = Novo jogo…
can-this-still-be-won = Ainda dá para vencer?
show-me-a-win = Mostrar uma solução
review-this-game = Analisar este jogo
a-review-and-the-solver = A análise e o solucionador olham as cartas ocultas, então a vitória depois de usar um deles não conta.
back-to-the-room = Voltar à sala
copy-deal-code = Copiar código da mão
race-friends-on-this-deal = Correr com amigos nesta mão
a-review-looks-back = A análise revê o jogo conhecendo todas as cartas
yes-review-it = Sim, analisar
the-solver-sees-the-hidden = O solucionador vê as cartas ocultas
yes-ask-the-solver = Sim, consultar
streak-ends = { $cause }, então este jogo não poderá mais contar como vitória, e sua série de { $streak } acaba.
end-your-streak = Encerrar sua série?
this-game-has-gone = Este jogo continuou em outra janela.
this-game-has-ended = Este jogo terminou em outra janela.
a-try-unranked = Treino, sem ranking
back-to-the-review = Voltar à análise
your-last-try-or-race = Seu último treino ou mão de corrida ficou por terminar, com { $moves }. Este entra no lugar. Seus jogos e estatísticas ficam como estão.
replace-your-last-try = Substituir o último treino?
yes-replace-it = Sim, substituir
unfinished-and-streak = Você tem um jogo por terminar ({ $label }, { $moves }). O novo entra no lugar dele e encerra sua série de { $streak }.
unfinished-game = Você tem um jogo por terminar ({ $label }, { $moves }). O novo entra no lugar dele.
give-up-the-last-game = Desistir do último jogo?
yes-give-it-up = Sim, desistir dele
resume-it = Retomar o jogo
won-with-help = Vitória com ajuda
you-won = Você venceu!
won-figures = { $time } · { $moves } · pontos: { $score }
not-counted-as-a-win = Não conta como vitória
not-counted-in-your-statistics = Não conta nas suas estatísticas
streak-and-best = Série: { $streak } · melhor tempo { $time }
streak-and-record = Série: { $streak } · seu melhor tempo
the-next-daily-deal = A próxima mão diária chega em { $wait }.
share-label = Compartilhar
public-daily-date = Diária pública { $date }
shared-won-with-help = Vitória com ajuda
shared-won = Vitória

## The lesson

lesson-title = Tutorial: { $step } de { $steps }
thats-spider = Spider é isso
play-a-game-with-1 = Jogar com 1 naipe
fine-in-a-real = Em um jogo de verdade, vale. Por enquanto, siga a marca laranja
new-to-spider = Nunca jogou Spider?
no-lesson-thanks = Agora não
learn-in-2-minutes = Aprenda em 2 minutos
lesson-1 = Uma carta vai sobre outra um valor acima. Arraste o 4 até o 5, ou só toque no 4.
lesson-2 = Isso virou uma carta oculta. Cartas do mesmo naipe, em ordem, andam juntas: leve o 5 e o 4 até o 6.
lesson-3 = Os naipes não precisam ser iguais. Ponha o 2 vermelho sobre o 3 preto.
lesson-4 = Mas naipes diferentes não andam juntos, então esse 3 ficou preso. Agora ponha o 8 sobre o 9 de espadas, para esvaziar a coluna.
lesson-5 = Uma coluna vazia aceita qualquer carta. Leve o 2 vermelho para lá, e o 3 fica livre de novo.
lesson-6 = O objetivo é uma sequência do rei ao ás, de um só naipe. Tem uma crescendo na primeira coluna. Junte o 7 preto a ela.
lesson-7 = Agora o 6, com o 5 e o 4.
lesson-8 = E o 3.
lesson-9 = Quando nenhuma jogada ajudar, toque no monte: a pilha virada para baixo. Ele põe uma carta em cada coluna, e nenhuma pode estar vazia.
lesson-10 = Que sorte: o 2 caiu na sua sequência. Complete com o ás de espadas.
lesson-end = Uma sequência completa sai da mesa. Faça oito e você vence. Desfazer não custa nada, e Conselho mostra um bom plano.

## Puzzles

puzzle-title = Enigma { $number } · { $suits }
making-a-puzzle = Criando um enigma…
empty-a-column = Esvazie uma coluna
finish-a-run = Complete uma sequência
that-was-the-answer =
    Essa era a resposta, em { $made ->
        [1] { $made } jogada
       *[other] { $made } jogadas
    }.
solved-perfectly =
    Resolvido em { $made ->
        [1] { $made } jogada
       *[other] { $made } jogadas
    }. Perfeito!
solved =
    Resolvido em { $made ->
        [1] { $made } jogada
       *[other] { $made } jogadas
    }. Dá para fazer em { $fewest }.
puzzle-task =
    { $goal } em { $fewest ->
        [1] { $fewest } jogada
       *[other] { $fewest } jogadas
    }, com as cartas à vista.
not-there-after-moves =
    Ainda não deu, depois de { $made ->
        [1] { $made } jogada
       *[other] { $made } jogadas
    }. Desfaça e procure outro caminho.
puzzle-under-way =
    { $goal } em { $fewest ->
        [1] { $fewest } jogada
       *[other] { $fewest } jogadas
    }. Você fez { $made ->
        [1] { $made } jogada
       *[other] { $made } jogadas
    }.
tool-undo = Desfazer
next-puzzle = Próximo enigma
show-the-answer = Ver a resposta
skip = Pular

## The coach

effect-wins = vence o jogo
effect-runs =
    completa { $runs ->
        [1] uma sequência
       *[other] { $runs } sequências
    }
effect-empties =
    esvazia { $gaps ->
        [1] uma coluna
       *[other] { $gaps } colunas
    }
effect-turns = vira uma carta
effect-builds = aumenta uma sequência
effect-joins = junta cartas de { $suit }
effect-fills =
    preenche { $gaps ->
        [1] o espaço vazio
       *[other] os espaços vazios
    }
effect-deals = compra uma fileira
effect-moves = move cartas
effect-then-deals = { $first } e depois compra
two-effects = { $one } e { $two }
move-deal = uma compra
move-onto = { $card } sobre { $onto }
move-into-gap = { $card } na coluna vazia
chart-of-the-chance = Gráfico da chance de vencer
percent = { $percent }%
under-1 = menos de 1%
over-99 = mais de 99%
mistake-title = A jogada { $number } custou cerca de { $cost }
better-deal = comprar logo, com as cartas como estão
better-move = { $first }, o que { $reason }
better-plan = um plano de { $length } jogadas que { $reason }, começando com { $first }
any-other-change-in-the-chart = Qualquer outra mudança nesse ponto do gráfico é questão de sorte.
played-played-better-better = Jogada feita: { $played }. Melhor: { $better }.
the-row-that-was-dealt = A fileira comprada
the-card-that-turned-up = A carta virada
bad-luck-told = { $cards } na jogada { $number } levou a chance de { $from } para { $to }. Ninguém tinha como saber.
hindsight-winnable = Conhecendo todas as cartas, ainda dá para vencer de onde o jogo parou.
hindsight-lost = Conhecendo todas as cartas, dava para vencer até a jogada { $number }, mas não depois. Isso não quer dizer que foi um erro.
hindsight-unsure = Conhecendo todas as cartas, ainda dava para vencer antes da jogada { $number }. Depois dela, o solucionador não achou solução, mas também não descartou que exista.
the-solver-found-no-win = O solucionador não achou solução para esta mão, mesmo conhecendo todas as cartas.
thinking = Pensando
time-undoing = Desfazendo ({ $undos } contra { $theirs })
time-moving = Jogando ({ $moves } contra { $theirs })
time-same = { $what }: quase igual
time-more = { $what }: { $time } a mais
time-less = { $what }: { $time } a menos
position = { $runs } e progresso { $progress }
getting-to-goal-took = Chegar a { $goal } levou { $ours }. { $winner } chegou lá em { $theirs }.
chance-at-move-number = Chance, jogada { $number }
chance-at-the-end = Chance no fim
try-from-here = Treinar daqui
next-came-next = Em seguida: { $next }.
next-step-step-length = Próximo passo ({ $step }/{ $length })
looking-for-mistakes = Procurando erros…
no-move-was-clearly = Pelas cartas à vista, nenhuma jogada foi um erro claro.
bad-luck = Azar
in-hindsight = Olhando para trás
looking-back-with-every = Revendo com todas as cartas conhecidas…
where-the-time-went = Para onde foi o tempo
the-chance-is-how = A chance é a frequência com que nosso melhor bot vence o jogo a partir de uma posição assim. Ele não vê cartas ocultas e nunca desfaz.
show = Mostrar

## Replays

replay = Replay
replay-title = Replay: { $title }
done = Pronto
review = Análise
the-solver-found-no = O solucionador não achou solução para esta mão
previous-move = Jogada anterior
pause = Pausar
replay-play = Reproduzir
next-move = Próxima jogada
speed-speed = Velocidade: { $speed }×
parting = Desvio
where-they-parted = Onde divergiram
the-solver-is-looking = O solucionador está procurando uma solução…
nobody-else-raced = Ninguém mais correu
board-number-name = Mesa { $number }: { $name }
whose-board = Mesa de quem?
whose-game = Jogo de quem?
save-this-race = Salvar corrida
play-this-deal = Jogar esta mão
replay-figures = { $moves } · { $undos } · progresso { $progress }
parting-shift = da coluna { $from } para a { $to }
parting-deal = comprar
parting-undo = desfazer
parting-none = nenhuma
parting-never = Mesmas jogadas
parting-move = Jogada { $number }: { $next }
game-number = Jogo { $number }
solver = Solucionador

## Challenges

your-ghost = seu fantasma
against-rivals-suits = Contra { $rivals } · { $suits }
challenge = Desafio
time = Tempo
menu = Menu
standings = Classificação
give-up = Desistir?
you-keep-your-best = Você fica com sua melhor posição e ainda pode enviar uma resposta.
yes-give-up = Sim, desistir
the-new-attempt-takes = A nova tentativa substitui esta, e a resposta avisa que você já tinha visto as cartas.
try-again = Tentar de novo?
yes-try-again = Sim, tentar de novo
give-up-label = Desistir
finish-it-later = Terminar depois
your-challenge = Seu desafio
name-challenges-you = { $name } desafia você
a-tie-for-first = Empate em primeiro
you-win = Você venceu!
your-ghost-wins = Seu fantasma venceu
name-wins = { $name } venceu
watch-the-replay = Ver o replay
try-again-label = Tentar de novo
the-replay-shows-the-cards = O replay mostra as cartas. Para participar, corra antes.
race-their-ghosts = Enfrentar os fantasmas
your-name = Seu nome
name-is-cut = Um nome tem no máximo { $most } caracteres, então o seu aparece como “{ $name }”.
you-get-the-same = Você recebe as mesmas cartas e corre contra o fantasma de quem desafiou. Depois, pode enviar uma resposta.
play = Jogar
challenge-a-friend = Desafiar alguém
send-a-reply = Enviar resposta
review-my-game = Analisar meu jogo
share-my-result = Compartilhar resultado
race-my-ghost = Contra meu fantasma
names-had-seen-the-cards =
    { $names } já { $count ->
        [1] tinha
       *[other] tinham
    } visto as cartas ou { $count ->
        [1] teve
       *[other] tiveram
    } ajuda.
a-challenge-is-on-trust = O desafio é na base da confiança. As jogadas são conferidas pelas regras, mas nenhum servidor marcou o tempo.

## Standings

state-left = saiu
state-gave-up = desistiu
state-stopped = parou
nobody-has-moved-yet = Ninguém jogou ainda
gap-level = empate com { $name }
gap-just-behind = logo atrás de { $name }
gap-just-ahead = pouco à frente de { $name }
gap-finished = { $name } terminou
gap-progress =
    { $progress ->
        [1] { $progress } passo
       *[other] { $progress } passos
    }
gap-behind = { $gap } atrás de { $name }
gap-ahead = { $gap } à frente de { $name }
standings-strip = Classificação: { $place }, { $gap }
standing = { $place }: { $name }, { $runs }, progresso { $progress }, pontuação { $score }, { $moves }, { $state }
ghost-of = Fantasma de { $name }
rival-finished = { $name } chegou em { $place }, com { $time }
rival-completed-run = { $name } completou a { $runs }ª sequência
you-take-the-lead = Você assume a liderança
name-takes-the-lead = { $name } assume a liderança
you-overtake-name-s-ghost = Você ultrapassa o fantasma de { $name }
ghost-overtakes = O fantasma de { $name } ultrapassa você
told-place = Você está em { $place }
name-ghost = { $name } (fantasma)
state-stuck = travou
state-starts = larga { $time }
row-stock = monte { $rows }
row-score = pontos { $score }

## Entering a room

your-game-is-kept = Seu jogo está guardado e continua assim que o servidor responder.
home = Início
your-table-as-it-last = Sua mesa, como estava
got-a-new-link = Tem um link novo?
if-the-hosts-address = Se o endereço do anfitrião mudou, cole o novo link da sala para continuar lá como você.
you-will-have-to-make =
    Você terá de repetir { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    } que o servidor não recebeu.
trust-it-only-from-the-host = Só confie se vier do anfitrião.
new-link = Novo link
go-there = Ir para lá
that-link-is-for-another = Esse link é de outra sala, { $room }.
this-room-has-a-name = Já existe { $name } nesta sala. É você?
no = Não
thats-me = Sou eu
welcome-back = Que bom que você voltou.
this-is-a-personal = Este é um link pessoal, não um convite. Ao usá-lo, este aparelho passa a ser a pessoa do link e assume a vaga dela.
this-link-leads-to-server = Este link leva a { $server }. Só confie se vier do anfitrião.
see-your-request-to-be-name = Ver seu pedido para ser { $name }
continue-as-name = Continuar como { $name }
use-the-personal-link = Usar o link pessoal
be-who-you-were = Ser quem você era no link antigo
join-as-another-player = Entrar como outra pessoa
new-room = Nova sala
still-trying-to-reach-server = Ainda tentando acessar { $server }…
the-host-may-have = O anfitrião pode ter fechado o jogo. Sua vaga está guardada.
connecting-to-server = Conectando a { $server }…
cancel = Cancelar
tell-a-host-that-number = Diga esse número a um anfitrião. Não precisa esperar aqui: a sala fica no Início, que avisa quando você puder entrar.
a-host-has-declined = Um anfitrião recusou seu pedido, ou ele expirou.
this-room-has-been = Esta sala foi excluída ou expirou.
play-here-instead = Jogar aqui
watch-instead = Só assistir
ive-been-here-before = Já estive aqui
join-as-a-new-member = Entrar como novo membro
you-are-invited-to-race = Convidaram você para uma corrida. Como quer que chamem você?
played-in-this-room = Já jogou nesta sala por um link antigo ou em outro aparelho?
be-yourself-again = Volte a ser você
ask-a-host-to-let = Peça a um anfitrião para deixar este aparelho entrar. A resposta também pode vir depois.
your-name-there = Seu nome na sala
ask = Pedir
or-use-your-personal = Ou use seu link pessoal. Outro aparelho seu pode mostrá-lo, em Meus aparelhos.
personal-link = Link pessoal
use-it = Usar
back = Voltar
type-the-name-that-you-had = Digite o nome que você usava nesta sala, para o anfitrião saber quem está pedindo.
that-is-the-rooms = Esse é o link de convite da sala. Um link pessoal contém /me/.

## The lobby

invite-friends-or-add = Convide amigos ou adicione um bot
guests-away = { $away } fora
everyone-is-ready = Todo mundo a postos
guests-ready = { $ready } de { $here } a postos
guests-ready-and-away = { $ready } de { $here } a postos, { $away } fora
lobby = Lobby
next-race = Próxima corrida
invite-friends = Convidar amigos
players = Jogadores
dealing = Dando as cartas…
name-starts-the-race = { $name } dá a largada
waiting-for-a-host = Esperando um anfitrião
start-race = Dar a largada
start-without-the-rest = Largar sem os outros
open-a-race-with-no = Abrir corrida sem largada ao vivo
a-secret-shuffle-proved-winnable = Mão secreta, comprovadamente vencível.
a-secret-shuffle-not = Mão secreta, não verificada: pode não ter solução.
todays-public-deal-it-is-a-chosen = A mão pública de hoje. É uma mão escolhida: pode ser conhecida.
a-chosen-deal-may = Mão escolhida: pode ser conhecida.
time-limit = Tempo limite
no-limit = Sem limite
after-the-first-win = Após a 1ª vitória
stays-open = Fica aberta
keep-it-open-and-members = Deixe aberta, e os membros que faltarem podem jogar depois.
the-room-has-all = A sala já tem o máximo de corridas abertas, então esta não ficará aberta.
members-who-miss-it-can-play = Os membros que faltarem podem jogar depois. Cada um tem o tempo limite inteiro. Os pontos contam quando ela fechar ou quando todos tiverem jogado.
finish-line = Chegada
season = Temporada
rule-undo = Desfazer
unlimited = Ilimitado
limited = Limitado
no-peeking = Sem espiar
undos = Vezes
allow-hints = Permitir dicas
offer-to-finish-routine-endings = Oferecer concluir finais óbvios
all-runs = Tudo
no-end = Sem fim
cards = Cartas
difficulty = Dificuldade
hints = Dicas
on = Sim
off = Não
routine-endings = Finais óbvios
played-out-on-request = Concluídos a pedido
watchers-see = Espectadores veem
the-cards = As cartas
column-heights = Altura das colunas
winnable = Vencível
shuffle = Aleatória
kind-daily = Diária
chosen = Escolhida
deal-code-or-game-record = Código da mão ou registro de jogo
use = Usar
paste-a-code-or-a-record = Cole um código ou registro.
give-a-deal-code = Informe um código de mão ou escolha outro tipo de mão.
that-record-cant-be-used = Não dá para usar esse registro: { $error }.

## A race

watchers-can-see-the-cards = Os espectadores veem as cartas de todas as mesas
watchers-can-no-longer = Os espectadores não veem mais as cartas
others-have-a-head-start = Outros largam com vantagem
get-ready = Prepare-se
time-is-short = Tempo restante: { $time }
time-left = Restam
paused = Em pausa
the-race-goes-on = A corrida continua
the-host-has-paused = O anfitrião pausou a corrida.
the-race-goes-on-once = A corrida continua quando o servidor voltar a salvar.
boards-are-covered-and-the-clock = As mesas estão cobertas, e o relógio está parado.
starting-in-text = Largada em { $text }
all-boards = Todas as mesas
open-races-for-you =
    { $count ->
        [1] { $count } corrida aberta
       *[other] { $count } corridas abertas
    } para você jogar agora
why-covered = Todos têm a mesma mão, então qualquer carta aqui entregaria o jogo a quem corre com uma segunda aba aberta. Você vê só a altura de cada coluna.
this-race-stays-open = Esta corrida fica aberta, e você pode jogá-la quando terminar. Por isso, as mesas ficam ocultas para você.
pass-and-watch-the-boards = Passar e ver as mesas
the-clock-is-already-running = O tempo já está contando
join-this-race = Entrar nesta corrida
you-have-a-seat = Você tem vaga na próxima corrida
you-are-watching = Você está assistindo
you-finished-place-in-time = Você chegou em { $place }, com { $time }
you-are-stuck-with-no = Seu jogo travou, e não dá para desfazer
race-in-progress = Corrida em andamento
board-open = à mostra, alturas { $heights }
board-covered = coberta, alturas { $heights }
board-hidden = oculta
board-not-started = não começou
board-of-name-state = Mesa de { $name }: { $state }
cleared = Concluída
hidden = Oculta
starts-at-time = Larga aos { $time }

## Results

results-title = Resultados: { $title }
how-it-went = Como foi
the-deal = A mão
points-count-then = Os pontos só contam depois disso.
each-was-timed-on-their = Cada pessoa correu no seu próprio relógio.
ending-at = { $ending } aos { $time }
pass-and-see-the-replay = Passar e ver o replay
copy-results = Copiar resultados
results-copied = Resultados copiados
finish-my-board-unranked = Terminar minha mesa, sem ranking
others-may-still-play = Outros ainda podem jogá-la, então o código e os desafios só saem quando ela fechar.
copy-code = Copiar código
deal-code-copied = Código da mão copiado
ready-for-a-rematch = { $ready } a postos para a revanche
rematch = Revanche
leader-at = { $name } aos { $time }
the-lead-never-changed = A liderança não mudou.
lead-changes =
    { $count ->
        [1] { $count } troca
       *[other] { $count } trocas
    } de liderança. Na frente: { $named }.
many-lead-changes = { $count } trocas de liderança. Os últimos a liderar: { $named }.
you-lead-so-far = Você lidera, por enquanto
name-leads-so-far = { $name } lidera, por enquanto
level-so-far = Empate, por enquanto
the-first-across-the-finish = Vence quem cruzar a linha de chegada primeiro, seja qual for o progresso.
complete-runs-rank-before-progress = Sequências completas valem mais que progresso.
first-to-finish-by-time = Chegou primeiro, por { $time }
the-only-one-to-finish = Ninguém mais terminou
nobody-moved = Ninguém jogou
nobody-finished-and-the-best = Ninguém terminou, e a melhor posição foi { $position }
never-moved = Não fez jogadas
exactly-level-with-name = Empate exato com { $name }
finished-time-after-name = Terminou { $time } depois de { $name }
did-not-finish-and-reached = Não terminou e chegou a { $position }
runs-fewer =
    { $count ->
        [1] { $count } sequência
       *[other] { $count } sequências
    } a menos que { $name }
progress-behind = { $progress } de progresso atrás de { $name }
reached-the-same-position = Chegou à mesma posição que { $name }, { $time } depois
copied-daily = Spider Race, diária { $day } ({ $suits })
copied-race = Spider Race { $race } ({ $suits })
still-open-these-places = Ainda aberta: as colocações podem mudar.
copied-deal = Mão { $code }

## Pages about a room

on-day-someone-asked = Em { $day }, alguém pediu para entrar como { $name }.
anyone-can-type-a-name = Qualquer um pode digitar um nome. Pergunte à pessoa o número do pedido, que deve ser { $number }.
which-member-is-it = Qual membro é?
it-is-name = É { $name }
let-them-in = Deixar entrar
let-them-in-as-name = Deixar entrar como { $name }
decline = Recusar
a-dailys-points-join = Os pontos da diária entram na tabela do mês quando o dia acaba.
days-played-in-a-row = Dias seguidos jogando
nobody-has-played-yet = Ninguém jogou ainda.
streak-of = { $name }: { $days } (recorde: { $longest })
a-fresh-secret-winnable = Uma mão nova, secreta e vencível por dia, com uma tentativa para cada membro.
it-is-always-the-whole = É sempre o jogo inteiro, com as regras normais e sem vantagens.
the-day-turns-at = O dia vira às
in-this-time-zone = Neste fuso horário. Cada membro vê a hora no seu próprio fuso.
time-zone = Fuso horário
save = Salvar
turn-the-daily-on = Ativar a diária
turn-the-daily-off = Desativar a diária
todays-deal-stays-as-it-is-tables = A mão de hoje fica como está. Tabelas e séries são mantidas.
your-personal-link-lets = Seu link pessoal deixa outro aparelho entrar como você, com seus pontos. Guarde-o em lugar seguro, para o caso de perder este aparelho ou limpar o navegador.
you-have-one-it-is-not = Você já tem um. Ele não fica armazenado, então não dá para mostrá-lo de novo.
make-a-new-link = Criar novo link
make-my-personal-link = Criar meu link pessoal
revoke-the-link = Revogar o link
this-room-knows-you-on-devices =
    Esta sala reconhece você em { $count ->
        [1] { $count } aparelho
       *[other] { $count } aparelhos
    }.
sign-out-the-others = Desconectar os outros
this-is-not-an-invite = Isto não é um convite. Quem abrir entra como você, então não envie a ninguém.
it-is-shown-only = Ele só aparece desta vez, então copie agora.
qr-code-of-your-personal = Código QR do seu link pessoal
copy-my-personal-link = Copiar meu link pessoal
your-personal-link-copied = Link pessoal copiado
the-link-that-you-have = Seu link atual para de funcionar. Os aparelhos que já o usaram continuam conectados.
make-a-new-link-question = Criar novo link?
yes-make-it = Sim, criar
revoke-the-link-question = Revogar o link?
yes-revoke-it = Sim, revogar
sign-out-the-others-question = Desconectar os outros?
only-this-device-will = Só este aparelho será você. Seu link pessoal também é revogado.
yes-sign-them-out = Sim, desconectar
by-ratings-and-past = Pelos ratings e tempos anteriores, todos devem chegar juntos com estas vantagens.
no-head-start = Nenhuma
they-get-better-with-each = Elas melhoram a cada corrida. Os ratings não levam as vantagens em conta.
use-these = Usar estas
no-head-starts = Sem vantagens
no-races-yet = Nenhuma corrida ainda.
open-races-not-final =
    { $count ->
        [1] { $count } corrida aberta aparecerá
       *[other] { $count } corridas abertas aparecerão
    } aqui após o resultado final.
history-first-to = até { $runs }
its-replay-has-expired = O replay expirou
replay-race-race = Replay da corrida { $race }
more = Mais
more-on-race-race = Mais sobre a corrida { $race }
looking-it-up = Buscando…
first-page = Primeira página
next-page = Próxima página
let-them-back = Deixar voltar
one-of-the-rooms-hosts = Um dos anfitriões da sala
a-host-runs-the-races = Um anfitrião comanda as corridas quando você não está e pode deixar membros voltarem.
remove-from-the-room = Remover da sala
name-cant-come-back = { $name } só pode voltar quando o dono deixar. Os resultados ficam.
remove-this-member = Remover este membro?
yes-remove = Sim, remover
rating = Rating
form-with-the-latest = Desempenho, com a corrida mais recente no fim
head-to-head = Confronto direto
head-to-head-count = { $ahead } à frente, { $behind } atrás
page-of-name = Página de { $name }
the-figure-is-a-rating = O número é um rating das corridas desta sala. Todos começam com 1000.
removed = Membro removido
owner = Dono
host = Anfitrião
member = Membro
rank-here-now = { $rank } · aqui agora
rank-last-here = { $rank } · última visita: { $day }
this-room = Esta sala
who-is-this = Quem é?
make-it-even = Equilibrar
results = Resultados
the-rooms-daily = Diária da sala
members = Membros
history = Histórico
seasons = Temporadas
these-places-are-final = Estas colocações são finais.
play-it-now = Jogar agora
pass = Passar
close-it-now = Fechar agora
season-so-far = { $races } até agora
season-ended = { $races } ao todo. Terminou em { $day }.
season-in-all = { $races } ao todo
season-number = Temporada { $number }
save-as-csv = Salvar como CSV
save-season-number-as-csv = Salvar a temporada { $number } como CSV
name = Nome
place = Colocação
points = Pontos
the-rooms-name-up = Nome da sala, com até { $most } caracteres
room-name = Nome da sala
friday-spider = Spider de sexta
your-colour-in-this-room = Sua cor nesta sala
to-move-the-room = Para levar a sala a um servidor, salve-a e passe o arquivo para spider-race-server import.
save-the-room-to-a-file = Salvar a sala em arquivo
you-own-this-room = Esta sala é sua. Para sair de vez, primeiro dê a sala a alguém, pelo botão ao lado do nome da pessoa no lobby.
delete-the-room = Excluir a sala
leave-for-good = Sair de vez
you-stop-being-a-member = Você deixa de ser membro, em todos os aparelhos. Se voltar, começa do zero.
leave-for-good-question = Sair de vez?
yes-leave-for-good = Sim, sair de vez
take-my-name-out = Tirar meu nome do histórico
its-members-seasons-results = Membros, temporadas, resultados e replays somem para sempre, para todo mundo.
delete-the-room-question = Excluir a sala?
yes-delete-it = Sim, excluir
i-know-that-it-cant = Sei que isso não tem volta
tick-the-box-first = Marque a caixa primeiro.

## In a room

room = Sala
chat = Chat
start-a-new-season = Começar nova temporada?
everyone-starts-again-from-no = Todos recomeçam sem pontos. Esta tabela fica guardada em Temporadas.
yes-start-it = Sim, começar
you-keep-your-best-position = Você fica com sua melhor posição, e os outros ainda podem superá-la.
end-the-race = Encerrar a corrida?
those-who-are-racing = Quem está correndo fica onde está. Quem jogar depois ainda tem o tempo limite inteiro.
yes-end-it = Sim, encerrar
play-title = Jogar { $title }?
you-have-one-attempt = Você tem uma tentativa, de até { $time }. O tempo continua contando mesmo se você fechar o jogo.
not-now = Agora não
start-my-attempt = Começar tentativa
it-is-dealt-now = As cartas são dadas agora, com estes ajustes. Você e os outros membros encontram a corrida em Corridas abertas, no topo do lobby.
open-a-race = Abrir uma corrida?
yes-open-it = Sim, abrir
pass-on-this-race = Passar esta corrida?
you-can-then-see = Você poderá ver as cartas, o replay e a conversa sobre ela, mas não jogá-la valendo pontos.
yes-pass = Sim, passar
close-this-race = Fechar esta corrida?
nobody-more-can-begin = Ninguém mais poderá começá-la. As colocações serão finais quando as tentativas em andamento acabarem.
yes-close-it = Sim, fechar
everyone-is-ranked-as-they = Todos são classificados como estão agora.
leave-the-room = Sair da sala?
yes-leave = Sim, sair
ready-for-the-next-race = A postos para a próxima corrida
players-and-invite = Jogadores e convite
open-races = Corridas abertas
members-and-history = Membros e histórico
my-devices = Meus aparelhos
room-settings = Ajustes da sala
end-the-race-label = Encerrar a corrida
leave-the-room-label = Sair da sala
resume-the-race = Retomar a corrida
pause-the-race = Pausar a corrida
that-gives-up-this-race = Assim você desiste desta corrida. Você continua membro, e a sala continua no Início.
you-stay-a-member = Você continua membro, com seus pontos. A sala continua no Início.
that-gives-up-this-race-and = Assim você desiste desta corrida e da sua vaga.
that-gives-up-your-seat = Assim você perde sua vaga e os pontos que tiver.
race-race-has-begun = A corrida { $race } começou.
go-to-the-race = Ir para a corrida
that-needs-the-connection = Isso precisa de conexão. Tente de novo quando ela voltar.
your-board-was-set = Sua mesa foi ajustada à do servidor.
that-race-cant-be-read = Não dá para ler essa corrida: { $error }.
connection-lost-reconnecting = A conexão caiu. Reconectando…
the-server-cant-save = O servidor não consegue salvar agora.
your-moves-are-kept = Suas jogadas estão guardadas.
stop-trying = Parar de tentar
mute-in-the-chat = Silenciar no chat
chat-unread =
    Chat, com { $count ->
        [1] { $count } nova mensagem
       *[other] { $count } novas mensagens
    }
lines-kept =
    { $count ->
        [1] { $count } mensagem oculta
       *[other] { $count } mensagens ocultas
    } até você jogar { $title } ou passar.
racers-read-what-you-say = Quem está correndo lê o que você diz quando terminar.
nothing-has-been-said-yet = Ninguém disse nada ainda.
also-to-those-yet = Também para quem não jogou
message = Mensagem
to-those-who-have-played = A quem jogou
say-something = Diga algo
send = Enviar
good-luck = Boa sorte!
nice = Boa!
oops = Ops
good-game = Bom jogo
name-the-room = Dar nome à sala
change-the-daily = Alterar a diária
set-up-a-daily = Criar uma diária
past-dailies = Diárias anteriores
asking-to-be-let-in = Pedidos para entrar
request-number-from-someone = Pedido { $number }, de alguém que diz ser { $name }
answer = Responder
answer-request-number = Responder ao pedido { $number }
a-tunnel-gives-this-computer = Um túnel dá a este computador um endereço na internet. Para isso é preciso um destes programas, e nenhum está instalado.
a-tunnel-gives-this-computer-an = Um túnel dá a este computador um endereço na internet. Ele abre sempre que você hospeda, até você fechá-lo.
use-operator = Usar { $operator }
a-room-that-lasts = Para uma sala duradoura, o melhor é um link fixo.
look-again = Procurar de novo
close-the-tunnel = Fechar o túnel
stop-using-that-address = Parar de usar esse endereço
or-give-the-address = Ou informe o endereço de um túnel ou proxy seu.
the-servers-computer-can-open = O computador do servidor pode abrir um túnel. No app dele, aperte este mesmo botão. Ou inicie o servidor assim:
if-it-has-a-public = Se ele já tem um endereço público, informe-o, e seu link passa a usá-lo.
public-address = Endereço público
get-cloudflared = O cloudflared não precisa de conta: baixe em github.com/cloudflare/cloudflared.
get-tailscale = O Tailscale precisa de conta e mantém um endereço fixo: baixe em tailscale.com.
get-ssh = O ssh não precisa de conta: instale o cliente OpenSSH do seu sistema.
tunnel-that-lasts = Executa { $program }. O jogo passa pelos servidores de { $operator }. O link não muda, o que é melhor para uma sala duradoura.
tunnel-that-changes = Executa { $program }. O jogo e o chat passam pelos servidores de { $operator }, que podem lê-los. O link muda sempre que o túnel reinicia.
this-computer-only = Só neste computador.
same-network-only = Só na mesma rede.
this-computer-is-the-server = Este computador é o servidor. Não deixe que entre em suspensão.
this-computer-is-the-server-keep = Este computador é o servidor. Não deixe que entre em suspensão e mantenha esta janela aberta.
friends-need-the-new-link = Seus amigos precisam do novo link.
copy-it = Copiar
copy-the-new-link = Copiar o novo link
link-copied = Link copiado
qr-code-of-the-invite = Código QR do link de convite
copy-link = Copiar link
change-or-close-the-tunnel = Alterar ou fechar o túnel
change-the-address = Alterar o endereço
invite-over-the-internet = Convidar pela internet
cant-connect = Não conecta?
network-help =
    Todos precisam estar no mesmo Wi-Fi ou na mesma rede cabeada do servidor.

    O Wi-Fi de visitantes e muitas redes de empresas, hotéis e universidades isolam os aparelhos. Use a rede principal ou o ponto de acesso de um celular, ou convide pela internet.

    Se a página nunca carrega, a causa mais provável é um firewall no computador do servidor. Permita o Spider Race quando o sistema perguntar, ou libere conexões TCP de entrada na porta do link. Uma VPN em qualquer dos lados também pode bloquear o acesso.
over-the-internet = Pela internet
since-you-played = Desde que você jogou
todays-daily = Diária de hoje
all-open-races = Todas as corridas abertas
play-title-label = Jogar { $title }
terms-and-status = { $terms }. { $status }
you-are-place-so-far = Por enquanto, você está em { $place }.
you-have-passed = Você passou esta corrida.
played-so-far =
    { $played ->
        [1] { $played } jogou
       *[other] { $played } jogaram
    } até agora.
playing-now = { $count } jogando agora.
newcomers-passed =
    { $count ->
        [1] { $count } pessoa nova passou e pode
       *[other] { $count } pessoas novas passaram e podem
    } ter visto as cartas.
it-is-closed = Já fechou.
it-closes-in-wait = Fecha em { $wait }.
it-closes-within-wait = Fecha em até { $wait }.
your-streak-is-days =
    Sua série é de { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }.
the-next-comes-at-time = A próxima chega às { $time }, no seu horário.
month-label = Mês
see-race-race = Ver a corrida { $race }
and-races-before-that = E mais { $races } antes disso
got-it = Entendi
you-were-place = Você estava em { $place }.
you-were-place-until =
    Você estava em { $place }, até { $names } { $count ->
        [1] jogar
       *[other] jogarem
    }.
news-final = Resultado final de { $title }: você ficou em { $place } e ganhou { $points }.
news-provisional = { $title }: agora você está em { $place }.
watch-instead-of-racing = Assistir em vez de correr
take-a-seat = Pegar uma vaga
im-not-ready = Ainda não
im-ready = Estou a postos
show-watchers-the-cards = Mostrar cartas aos espectadores
watchers-are-shown-the-cards = Os espectadores veem as cartas, então não podem jogar essa corrida depois.
newcomers = "Novo" indica um membro que entrou na sala depois de as cartas serem dadas. O servidor não distingue uma pessoa nova do segundo navegador de um membro.
name-new = { $name } (novo)
outcome-finished = terminou em { $time }
outcome-gave-up = desistiu com progresso { $progress }
outcome-stuck = travou com progresso { $progress }
outcome-progress = progresso { $progress }
add-a-bot = Adicionar bot:
honest = Honestos:
novice-adept-and-master = Novato, Craque e Mestre só veem o que você veria, e podem perder.
proposes-head-starts-from-past = Sugere vantagens com base nas corridas anteriores
bots-know-the-deal = Os bots conhecem a mão, menos os honestos. Eles seguem um caminho vencedor em ritmo fixo.
lock-the-room-to-newcomers = Trancar a sala para gente nova
newcomers-need-the-rooms-password = Gente nova precisa da senha da sala.
name-then-owns-it-with-its = A sala passa a ser de { $name }, com todo o histórico. Só essa pessoa poderá devolvê-la.
give-the-room-away = Dar a sala?
yes-give-it-away = Sim, dar a sala
name-then-starts-the-races = { $name } passa a dar a largada e a escolher as regras das corridas.
hand-the-room-over = Passar o comando da sala?
yes-hand-over = Sim, passar
name-cant-come-back-as = { $name } só pode voltar com a mesma identidade quando o dono deixar, em Membros.
remove-this-player = Remover esta pessoa?
lock-the-room-too = Trancar a sala também
otherwise-they-can-join = Senão, a pessoa pode entrar de novo por outro navegador.
rename = Renomear
head-start = Vantagem
members-page = Página do membro
give-them-the-room = Dar a sala
make-host = Tornar anfitrião
state-away = fora
state-late = joga depois
state-watching = assiste
state-host = anfitrião
state-ready = a postos
state-not-ready = ainda não
head-start-of = { $time } de vantagem
options-for-name = Opções para { $name }
add-name-bot = Adicionar bot { $name }
takes-about-time = Leva cerca de { $time }
final-table-after-races =
    Tabela final, após { $races ->
        [1] { $races } corrida
       *[other] { $races } corridas
    }
season-after =
    { $season }, após { $races ->
        [1] { $races } corrida
       *[other] { $races } corridas
    }
season-after-race = { $season }, após a corrida { $races } de { $length }
season-you-are-place = Temporada: você está em { $place }, com { $points }
start-a-new-season-label = Começar nova temporada
a-tie = empate
won-by-name = vitória de { $name }
podium-places = Pódio: { $places }

## How to play

help-aim-title = O objetivo
help-aim = Monte oito sequências, cada uma do rei ao ás e de um só naipe. Uma sequência completa sai da mesa sozinha. Tire todas as 104 cartas para vencer.
help-moving-title = Como mover
help-moving =
    Ponha uma carta sobre outra um valor acima, de qualquer naipe, ou em uma coluna vazia. Cartas do mesmo naipe em ordem decrescente andam juntas; as que ficam acima da sequência aparecem escurecidas. Nada vai sobre um ás. Uma carta oculta vira assim que fica descoberta.

    Arraste as cartas até uma coluna, ou toque nelas para mandá-las ao melhor lugar.
help-dealing-title = Como comprar
help-dealing = O monte tem cinco fileiras. Cada compra põe uma carta em cada coluna, então preencha antes as vazias. Só fugimos da regra tradicional em um caso: com menos de dez cartas na mesa, não dá para preencher os espaços, então você pode comprar mesmo assim.
help-suits-title = Mais naipes
help-suits = Com um naipe, tudo o que está em ordem anda junto. Com dois ou quatro, uma carta sobre outro naipe prende o que está embaixo, então cada jogada dessas é uma dívida a pagar depois. É com as colunas vazias que você paga.
help-score-title = Pontos e classificação
help-score =
    Você começa com 500. Cada jogada ou compra custa 1, e cada sequência completa soma 100. Desfazer não custa nada, volta até o começo e devolve os pontos.

    Em uma corrida, a pontuação nunca decide a colocação. Quem termina se classifica pelo tempo. Os demais, pela melhor posição que alcançaram: primeiro as sequências completas, depois o progresso. O progresso conta as cartas reveladas e as que estão sobre a carta logo acima do mesmo naipe, até 140.
help-any-time-title = Corra quando puder
help-any-time =
    Uma sala pode deixar suas corridas abertas e ter sua própria diária. Você tem uma tentativa em cada uma, no seu próprio relógio, ao lado dos fantasmas de quem já jogou. As colocações são provisórias até a corrida fechar.

    Mesmo sem sala, "Desafiar alguém" põe um jogo seu em um link.
help-strategy-title = Estratégia
help-strategy = Vire cartas o quanto antes e prefira jogadas no mesmo naipe. Mova as cartas altas antes das baixas, pois assim as baixas podem ir atrás. Uma coluna vazia vale mais que quase qualquer jogada: use-a para organizar e tente recuperá-la. Arrume a mesa antes de cada compra, porque ela cobre tudo.
help-hints-title = O que a dica não vê
help-hints = A dica só conhece as cartas viradas para cima e só olha uma jogada à frente. Ela pode levar a um beco sem saída, e "nenhuma jogada útil" não quer dizer que o jogo está perdido. No jogo solo, você pode consultar o solucionador. Ele vê todas as cartas, então o jogo fica marcado como "com ajuda".
help-coach-title = O treinador
help-coach = O treinador joga só com as cartas que você vê. No jogo solo, "Conselho" mostra o plano dele e não custa nada. Depois de qualquer jogo, "Análise" traça o gráfico da sua chance de vencer e mostra as jogadas que custaram mais caro.
help-winnable-title = Mãos vencíveis
help-winnable = Uma mão marcada como vencível já foi vencida pelo nosso solucionador. Ele vê as cartas ocultas e você não, então ainda pode ser preciso ter sorte ou desfazer bastante. Uma mão com nível de dificuldade também já foi vencida sem espiar.
help-daily-title = A mão diária
help-daily = É a mesma para todo mundo e muda à meia-noite UTC. Ela conta uma vez, para o dia em que você faz a primeira jogada. Você pode jogá-la de novo, ou jogar a de outro dia, sem ranking.
learn-on-the-table = Aprenda jogando, em dois minutos

## Settings

easier-to-see = Mais fácil de ver
language = Idioma
sound-and-alerts = Som e alertas
the-table = A mesa
text-size = Tamanho do texto
large-print-cards = Cartas com letra grande
high-contrast = Alto contraste
four-colour-deck = Baralho de quatro cores
diamonds-are-blue-and-clubs = Ouros em azul e paus em verde.
language-automatic = Automático
model-translated = Todos os idiomas, menos o inglês, foram traduzidos por um modelo de linguagem.
mute-sounds = Silenciar sons
volume = Volume
vibrate = Vibrar
notify-me-when-a-race = Avisar quando uma corrida começar
the-browser-allows-this-page = O navegador não permite notificações nesta página. O som e o título da aba ainda avisam você.
the-browser-has-yet = Falta o navegador permitir as notificações.
theme = Tema
system = Sistema
light = Claro
dark = Escuro
green = Verde
blue = Azul
red = Vermelho
grey = Cinza
felt = Feltro
purple = Roxo
black = Preto
card-backs = Verso das cartas
left-handed = Modo canhoto
the-stock-and-deal = O monte e o botão Comprar ficam à esquerda.
reduce-motion = Reduzir animações
cards-and-standings-jump = As cartas e a classificação vão direto para o lugar.
orange = Laranja
pink = Rosa
gold = Dourado
teal = Turquesa
indigo = Índigo
lime = Limão
brown = Marrom

## Sheets

open-a-saved-race-label = Abrir corrida salva
share-your-result = Compartilhe seu resultado
winnable-deal = Mão vencível
winnable-deal-graded = Mão vencível: { $difficulty }
todays-daily-deal = Mão diária de hoje
plain-shuffle-not-checked = Mão aleatória (não verificada)
deal-code = Código da mão
deal-code-such-as-2 = Código da mão, como 2-9f3a
you-can-also-drop = Você também pode arrastar o arquivo de uma corrida para esta janela.
choose-a-file = Escolher arquivo…
it-shows-your-pace = Mostra o seu ritmo, sem revelar as cartas.
copy = Copiar
result-copied = Resultado copiado
this-link-holds-your-game = Este link traz o seu jogo e o de quem desafiou você, para comparar e rever.
this-link-holds-the-deal = Este link traz a mão, seu nome e seu fantasma. Quem receber corre contra ele quando quiser.
challenge-link-advice = Não precisa de servidor e é na base da confiança. Se não abrir, é só colar em "Tem um convite?" em qualquer app ou página do Spider Race.
challenge-text-advice = Não precisa de servidor e é na base da confiança. É só colar em "Tem um convite?" em qualquer app ou página do Spider Race.
share = Compartilhar…
solo = Solo
with-friends = Com amigos
races-in-all-your-rooms = Corridas de todas as suas salas, até sua última visita a cada uma.
daily-with-suits = Diária { $count }
played = Jogos
games-won = Ganhos
streak = Série
best-score = Máx. pontos
a-game-is-played = Um jogo conta a partir da primeira jogada. Vitória com ajuda não conta como jogo ganho. Diária 2 é a mão diária com dois naipes.

## Everywhere else

cant-change-that-why = Não dá para mudar isso: { $why }.
stop-hosting = Parar de hospedar?
this-window-is-the-server = Esta janela é o servidor. Sem ela, as corridas ficam paradas e os links não levam a lugar nenhum.
go-on-hosting-with-no = Continuar hospedando sem janela
to-stop-later-open = Para parar depois, abra o Spider Race e aperte Parar de hospedar, no Início.
stop-until-i-open = Parar até eu abrir de novo
that-language-cant-be-loaded = Não dá para carregar esse idioma agora.
the-tunnel-has-a-new = O túnel tem um novo endereço. Envie o novo link aos amigos.
this-browser-would-not = Este navegador não deixou copiar. Aqui está: { $text }
saved-as-place = Salvo como { $place }
cant-save-it-error = Não dá para salvar: { $error }.
that-file-cant-be-opened = Não dá para abrir esse arquivo como corrida: { $error }.
the-race-is-starting = A corrida vai começar
go = Já!
that-link-is-not = Esse link está incompleto. { $fault }
canvas = Mesa de cartas. Aperte Tab para os botões, ou ? para as teclas
this-browser-refused-the-download = este navegador recusou o download
the-browser-could-not = o navegador não conseguiu ler o arquivo
this-browsers-storage-is-full = o armazenamento deste navegador está cheio ou bloqueado
name-in-this-browsers-storage = "{ $name }" no armazenamento deste navegador
this-browser-blocks-storage = este navegador bloqueia o armazenamento
how-to-play = Como jogar
settings = Ajustes
keys = Teclas
statistics = Estatísticas
any-difficulty = Qualquer dificuldade
fair-deals-only = Só mãos justas
easy = Fácil
medium = Médio
hard = Difícil
expert = Expert
it-can-be-won = Dá para vencer, mas talvez só conhecendo as cartas ocultas.
it-has-been-won = Já foi vencida sem espiar as cartas ocultas.
graded-by-how-often = O nível depende de quantas vezes nossos bots a vencem sem espiar.
races = Corrid.
wins = Ganhas
best-time = Melhor tempo
first-to-runs = Até { $runs }
terms-undo = desfazer: { $rule }
no-hints = sem dicas
terms-auto-finish = finais óbvios são concluídos sozinhos
opening-a-tunnel-through-operator = Abrindo um túnel via { $operator }…
open-to-the-internet = Acessível pela internet, via { $operator }.
operator-has-given-an-address = { $operator } forneceu um endereço, mas ele ainda não responde daqui. Talvez responda para seus amigos.
the-tunnel-through-operator = O túnel via { $operator } caiu.
the-address-has-changed = O endereço mudou, então o link antigo não funciona mais. Envie o novo aos amigos.
go-on-when-the-window = Continuar com a janela fechada
start-when-i-log-in = Iniciar quando eu fizer login
shared-position = { $runs }, progresso { $progress }/{ $most }
place-so-far = { $place } por enquanto
saved-is-newer = O item salvo "{ $name }" é de uma versão mais nova do Spider Race. Ele foi guardado à parte como { $place }.
saved-is-damaged = O item salvo "{ $name }" está danificado. Ele foi guardado à parte como { $place }.
cant-save-error-you-can-play = Não dá para salvar: { $error }. Você pode continuar jogando, mas o jogo talvez não fique guardado.
daily-title = Diária { $day }
deal-is-unchecked = não verificada
unranked = sem ranking
assisted = com ajuda
stepper-more = { $name }: mais
stepper-less = { $name }: menos
chart-of-progress-over-time = Gráfico do progresso ao longo do tempo
close = Fechar
