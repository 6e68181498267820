# The journal's pages, in order. docs/compendia.md says what the double braces can hold.
about:
  name: Sobre este resumo
  html: |
    <p>Este é o modo como o sistema joga <em>Contos de Ultenor</em>, em nossas palavras. Não é oficial e não substitui o
    livro.</p>
    <p><strong>Casa</strong> marca o que inventamos, e <strong>Leitura</strong>, o que escolhemos onde as regras não são
    claras. Nenhum dos dois é regra do autor. Os valores aqui são os padrões; o Narrador pode mudar muitos deles nas
    configurações do jogo.</p>
    <p>Para começar já, importe um personagem pronto: {{guerreira}}, {{templario}}, {{patrulheira}}, {{mago}} ou
    {{ladina}}.</p>

tests:
  name: Testes e graduações
  html: |
    <p>Role 2d6. Há sucesso ao alcançar <strong>6 + dificuldade − atributo</strong>. Uma perícia usa o valor do seu
    atributo. Bônus baixam esse número, e penalidades o aumentam.</p>
    <p><strong>Casa:</strong> os níveis de dificuldade valem {{difficulties}}. Passar por 6 ou mais é um Sucesso
    Absoluto, e falhar com um 2 natural é um fracasso total.</p>
    <p>A graduação de uma perícia muda os dados. <strong>Leitura:</strong> cada graduação mantém as anteriores.</p>
    <ol>
    <li>Verde: role de novo um dado que mostre 1. [[/r 2d6pal1]]</li>
    <li>Amarela: pode rolar de novo o menor dado, e fica com o novo. [[/r 2d6pal2]]</li>
    <li>Azul: um 6 é rolado de novo e somado, enquanto der 6. [[/r 2d6pal3]]</li>
    <li>Laranja: em um duplo 6, os dois dados fazem isso. [[/r 2d6pal4]]</li>
    <li>Vermelha (<strong>Casa</strong>): role três dados e fique com os dois melhores. [[/r 2d6pal5]]</li>
    </ol>

attack:
  name: Ataque e dano
  html: |
    <ol>
    <li>O alvo fica com a sua Agilidade, ou gasta uma ação para rolar {{desvio}}, {{bloqueio-com-armas}} ou
    {{bloqueio-luta-corporal}}. Esse número é a dificuldade. <strong>Leitura:</strong> a rolagem vale mesmo que seja
    menor.</li>
    <li>O atacante testa a perícia da arma.</li>
    <li>Se acertar, um d6 dá o {{table:location}}. Fogo, frio, eletricidade, ácido e impacto atingem o corpo
    inteiro.</li>
    <li>O dano é o valor da arma + Força. A mão nua vale 3, ou 6 para um {{artista-marcial}}.</li>
    <li>Subtraia a RD do local, já reduzida pela Potência da arma. Leia o que sobrar na tabela de ferimentos.</li>
    </ol>
    <p>O tamanho vale 2 por degrau, até 6. O atacante menor soma isso ao ataque, mas enfrenta RD maior na mesma medida.
    O maior soma ao dano, mas enfrenta Agilidade maior.</p>
    <p>Dano final acima de 12 custa um ponto de Durabilidade à arma e outro à armadura.</p>

wounds:
  name: Ferimentos
  html: |
    <p>Não há pontos de vida. Cada acerto dá um nível de ferimento e pode dar efeitos, como fratura, sangramento ou um
    {{table:organ}}.</p>
    <p>Tonto e Atordoado custam ações e logo passam. Os demais níveis duram, e suas penalidades se somam:
    {{levels}}.</p>
    <p>O modelo cai Incapacitado quando as penalidades zeram um atributo. Com −10, ele também morre na rodada seguinte.
    <strong>Casa:</strong> uma ação de {{primeiros-socorros}} em Muito Difícil o estabiliza.</p>
    <p>O Dano Contínuo piora um nível por rodada. Se for mágico, só a magia o detém.</p>

table:
  name: A mesa
  html: |
    <p>Meça em centímetros, da borda de uma base à borda da outra. O corpo a corpo exige bases em contato; adjacente é
    até 5 cm. Um modelo enxerga 60 cm, nos 180° à sua frente.</p>
    <p>Um tiro exige alcance e linha de visão. As coberturas leve, média e pesada somam 2, 4 e 6 à defesa. Um
    {{arco-longo}} também faz tiro indireto, e um {{frasco-de-fogo}} põe um marcador que pode se dispersar, com metade
    do dano fora do centro.</p>
    <p>Um gabarito atinge todos sob ele, inclusive aliados.</p>
    <p><strong>Casa:</strong> mover-se é uma ação, até a Taxa, que costuma ser de 15 cm. A carga vai em linha reta até o
    dobro disso e termina em contato. Os tamanhos de bases e gabaritos também são nossos.</p>

round:
  name: A rodada
  html: |
    <p>Uma rodada dura 10 segundos, e um turno, 3 rodadas. Cada modelo tem duas ações por rodada, contando as defesas.
    <strong>Leitura:</strong> a terceira rola com −2, a quarta com −4 e a quinta com −6. <strong>Casa:</strong> a
    iniciativa é 2d6 + Reflexos, e cada nível de Fadiga dá −1 em todas as rolagens.</p>
    <p>A barra de ações oferece o que o modelo selecionado pode fazer. Entre as manobras:</p>
    <ul>
    <li>Tiro certeiro: duas ações, +2, e você escolhe o local. Sai no fim da rodada.</li>
    <li>Golpe em ponto exato: −2, e você escolhe o local.</li>
    <li>Duas mãos em uma {{espada-longa}} ou similar: −1 no ataque, +2 de dano.</li>
    <li>Duas armas, com {{ambidestria}}: a segunda tem −1 no ataque e −2 de dano.</li>
    <li>Por trás ou de surpresa: a vítima tem −4.</li>
    <li>Postura defensiva: +1 na defesa. Base encostada em um obstáculo: +2 no corpo a corpo.</li>
    <li>Desengajar: uma ação para sair do corpo a corpo sem sofrer ataque de oportunidade.</li>
    <li>Enredar, com uma {{rede}}: a vítima fica presa até escapar ou rasgá-la.</li>
    <li>{{esconjurar}}, com um {{simbolo-sagrado}}: cada morto-vivo próximo testa Coragem ou foge.</li>
    </ul>

magic:
  name: Magia e talentos
  html: |
    <p>Uma magia é um teste de perícia, com tempo de conjuração. Seu dano é 1d6 + o bônus dela, e só armadura mágica,
    como o {{manto-runico}}, o reduz.</p>
    <p><strong>Casa:</strong> o Maná é gasto mesmo na falha, e ninguém rola defesa. Todas as magias do compêndio são
    exemplos nossos, do {{dardo-arcano}} à {{tempestade-de-raios}}.</p>
    <p>Um talento que não seja passivo pede uma ação e 6+ em 2d6. Um ponto de Virtude dá +2 ao dano da arma por uma
    rodada.</p>

hazards:
  name: Venenos e doenças
  html: |
    <p>Ao fim da incubação, a vítima testa Vigor contra o ND + a potência. O sucesso encerra o mal. Na falha, o efeito
    se aplica e volta a cada intervalo, até a cura. <strong>Leitura:</strong> um ferimento piora um nível a cada
    vez.</p>
    <p>Para expor alguém, arraste para a ficha um item como {{peconha-de-vibora}} ou {{febre-do-esgoto}}. Para criar os
    seus, use a ferramenta do Narrador nos controles de token, ou as seis tabelas numeradas de cada tipo. Uma paralisia
    rola também a {{table:paralysis}}.</p>

healing:
  name: Cura
  html: |
    <ul>
    <li>{{primeiros-socorros}} exige {{suprimentos-de-cura}}. Cada sucesso remove um nível, e ferimentos piores são mais
    difíceis. Depois de uma falha, espere uma hora.</li>
    <li>O repouso leva dias e termina em um teste de Vigor. A falha piora um nível, e o repouso nunca cura uma
    fratura.</li>
    <li>Um centro de cura dispensa rolagens: de 12 horas, para Injuriado, a 2 dias, para os piores casos.</li>
    <li>A magia age na hora. <strong>Casa:</strong> quantos níveis o {{toque-curativo}} ou uma {{pocao-de-cura}}
    cura.</li>
    </ul>
