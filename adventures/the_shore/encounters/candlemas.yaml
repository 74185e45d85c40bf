# Met on the quay at Outfall.

vars:
  bloom: {start: unmet, options: [unmet, named, sold]}
  bloom_name: {type: text, start: Mudwort}

decks:
  quays:
    cards:
      bloom:
        once: true
        if: port == 'candlemas'
        text: |
          A girl of ten is waiting at the foot of the ramp with a jam jar. Her name is Ieva Kalnins. The school is
          naming the flowers after those who died in the winter, going through the register, and this morning they came
          to the end of it, with flowers left over.

          This one is grey and furry, and shuts when you speak. It grows only on the scorch where ships have stood, so she thinks
          that it should be yours.

          A seedsman from Long Noon has followed her down the quay. Whoever names a plant may register it, he mentions, and he would give
          Cr600 for the right. Of course it could not then be picked.
        choices:
          bloom_name_it:
            label: Name it, and let her put it in the school's book
            set: {bloom: named}
            steps:
              - ask: {label: "What is it called?", into: bloom_name}
              - text: '"{bloom_name}," she says, and the flower shuts. She writes it down. It comes next after her mother, who is a small blue one that grows on walls.'
          bloom_sell:
            label: Let the seedsman have it (you get Cr600)
            text: He calls it Lady Ormerod's Reticence, and writes Ieva a receipt for the jar. She asks if she can have the jar back afterwards.
            credits: 600
            set: {bloom: sold}

      bridegroom:
        once: true
        if: port == 'candlemas'
        text: |
          The glacier has put a young man out on the beach, in the boots of seventy years ago. He has a bit of paper stuck to a shaving cut.
          His widow is ninety-two, and wants him carried up to the house.

          "Three weeks married," says Mrs Aalto. "He went out in the first snow to get the doctor for me. I've never looked at
          anyone since. I had offers." Her eyes are bad, and she asks you to go through his pockets.

          There is the housekeeping, Cr400 in old silver, and a ticket for the last ship off Candlemas. It is for one.
        choices:
          bridegroom_tell:
            label: Read her the ticket (you get Cr400)
            text: |
              She has you read the date again. "I turned down Kwame Addo," she says. "He had a *boat*." She stands breathing for a while. Then
              she tells you to keep the silver and leave him for the tide, and asks somebody whether Mr Addo is still at the almshouse.
            credits: 400
          bridegroom_spare:
            label: Give her the silver, and lose the ticket
            text: '"That was for the doctor," she says. You carry him up the hill, dripping, and she walks alongside with her hand in his hair. It is still brown, she asks, isn''t it? It is.'
