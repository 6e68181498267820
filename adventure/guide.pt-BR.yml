name: O Javali Caolho (guia do mestre)
pages:
  start:
    name: Antes de começar
    html: >-
      <p>Duas lutas para uma noite: uma briga em que ninguém precisa morrer e uma emboscada em que qualquer um pode. A
      história e os números das fichas são nossos, não do autor do jogo.</p>
      <p>A cerveja do Javali Caolho está três dias atrasada. Bandidos fecharam a estrada da floresta, e o olheiro deles
      bebe aqui para ver quem vale a pena assaltar. Hoje ele pagou três bêbados para descobrir se os forasteiros são bons
      de briga.</p>
      <ol>
      <li>Dê um personagem a cada jogador na janela de boas-vindas, que as configurações do jogo abrem de novo:
      {{guerreira|a guerreira}}, {{templario|o templário}}, {{patrulheira|a patrulheira}}, {{mago|o mago}} ou
      {{ladina|a ladina}}.</li>
      <li>Apague os tokens que ninguém for usar, e um inimigo para cada um.</li>
      <li>Tire o jogo da pausa e fique conectado: é o seu navegador que aplica os ferimentos.</li>
      </ol>
      <p><strong>A rolagem.</strong> Dois dados precisam alcançar 6, mais a dificuldade, menos o atributo. A graduação de
      uma perícia não soma nada: ela deixa rolar dados de novo. <strong>Não há pontos de vida.</strong> Cada golpe deixa
      o seu próprio ferimento, em uma parte do corpo.</p>
  tavern:
    name: 1. A briga
    html: >-
      <blockquote><p>Uma caneca estoura na viga, rente à cabeça de vocês. "Essa mesa é nossa", diz um sujeito enorme,
      embora vocês estejam de pé. Atrás dele, alguém vira uma mesa com um chute e se abaixa.</p></blockquote>
      <p>Três {{brigao|brigões}} estão cara a cara com o grupo. O {{bandido|olheiro}} espia por trás da mesa, e o
      {{taverneiro|taverneiro}} grita do balcão: "Nada de aço!"</p>
      <ol>
      <li><strong>Comece.</strong> Ponha os tokens em um combate e role a iniciativa. Uma rodada dura 10 segundos.</li>
      <li><strong>Golpeie.</strong> Selecione um modelo, aponte para um inimigo e aperte <strong>T</strong>; depois clique
      em um ataque na barra de ações. No corpo a corpo, as bases precisam se tocar. O cartão mostra o número necessário,
      os dados, a localização e o ferimento. Se foi engano, aperte <strong>Desfazer</strong>.</li>
      <li><strong>Conte as ações.</strong> Duas por rodada não têm penalidade. Cada uma a mais acumula −2, até a
      quinta.</li>
      <li><strong>Defenda.</strong> Faça um brigão revidar. O jogador pode confiar na Agilidade ou gastar uma ação para
      rolar a defesa, que vale mesmo se sair pior. O cartão dá as chances de cada escolha.</li>
      <li><strong>Poupe-os.</strong> O ataque <em>Contundente</em>, na barra de ações, deixa tonto ou nocauteia, sem
      ferir. Um golpe por trás tira 4 da defesa, então importa para onde cada um olha.</li>
      </ol>
      <p>Quando dois brigões caem, o terceiro se rende e o olheiro corre para a porta. Se for pego, conta dos arqueiros na
      estrada. O taverneiro oferece 30 brigandinas a cada um para trazerem a carroça dele, ou 20 se correu sangue, e abre
      a despensa, onde guarda {{suprimentos-de-cura|suprimentos de cura}}.</p>
  rest:
    name: Entre as lutas
    html: >-
      <p>Encerre o combate e abra a <strong>Enfermaria</strong>, nos controles de token. Ela lista cada ferimento, o que
      vai acontecer com ele e quem pode prestar {{primeiros-socorros|primeiros socorros}}. Passe um dia ali e veja o que
      sara sozinho. O que não sarar vai para a floresta com o dono.</p>
      <p>Use <strong>Pedir um teste</strong>, nos mesmos controles: Percepção, em Moderado, revela rastros de lobo ao lado
      das pegadas de botas na estrada.</p>
  forest:
    name: 2. A emboscada
    html: >-
      <blockquote><p>A carroça do taverneiro está na vala, sem uma roda. Adiante, uma árvore derrubada fecha a estrada, e
      um homem sorri, encostado nela. Os pássaros pararam de cantar.</p></blockquote>
      <p>Ative a floresta. Dois {{bandido|bandidos}} guardam o tronco, dois {{arqueiro-bandido|arqueiros}} esperam junto
      às pedras do norte e dois {{lobo|lobos}} se esgueiram pelo sul.</p>
      <ol>
      <li><strong>Surpreenda.</strong> Crie um combate e aperte <strong>Emboscada</strong> na aba de combate. Quem não
      perceber fica com −4 na rodada. Pule este passo se o olheiro falou ou se acharam os rastros.</li>
      <li><strong>Meça.</strong> Selecione um modelo e aponte para outro para ler a distância, o alcance e a cobertura.
      As pedras e a carroça somam 2, 4 ou 6 à defesa contra tiros. O tronco só impede a passagem.</li>
      <li><strong>Faça uma carga.</strong> Arraste um lobo para cima de um personagem. A carga é uma ação, em linha reta, de
      até o dobro da Taxa.</li>
      <li><strong>Conjure.</strong> A {{bola-de-fogo|bola de fogo}} do mago usa um gabarito, e queima também os amigos
      que estiverem sob ele.</li>
      <li><strong>Acuda quem cair.</strong> Um ferimento grave pode matar em poucas rodadas, se ninguém o estabilizar.
      Nenhum personagem de jogador morre antes de você confirmar na ficha.</li>
      </ol>
      <p>Os bandidos fogem quando três dos seis caem. Há mais dois tokens ocultos, para um grupo que esteja indo bem: um
      {{esqueleto|esqueleto}} no santuário, para o templário esconjurar, e o {{ogro|ogro}} que dorme no acampamento. Um só
      golpe dele pode matar, então deixe que os jogadores o vejam primeiro. O último barril de cerveja está ao lado
      dele.</p>
  after:
    name: Depois
    html: >-
      <p>De volta ao Javali, o taverneiro paga e faz a pergunta que dá início à sua própria história: quem abriu a tumba
      do santuário?</p>
      <p>Quem quiser um personagem só seu pode usar <strong>Criar um personagem</strong>, na janela de boas-vindas ou nas
      configurações do jogo; depois, arraste-o para a cena. Para a próxima luta, arraste criaturas dos compêndios para qualquer mapa e ajuste-o a
      centímetros com <strong>Definir a escala do mapa</strong>.</p>
