# Every figure here is a house default.
historia: { icon: book-pile, attribute: intelecto }
herbalismo: { icon: herbs-bundle, attribute: intelecto, kind: incomum }
conjuracao: { icon: spell-book, attribute: intelecto, kind: arquetipo }
preces: { icon: prayer, attribute: intelecto, kind: arquetipo }
magia-natural: { icon: holy-oak, attribute: intelecto, kind: arquetipo }
