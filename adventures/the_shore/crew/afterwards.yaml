# Who meets the ship on the next landing after somebody's story is over.

decks:
  quays:
    cards:
      ninth_after:
        if: port == 'hush' and crew.echo and visited.ninth_door
        once: true
        priority: 1
        text:
          - {if: ninth == 'cleared', text: "There is a bell waiting behind the curtain, keeping very still. \"I'm a stranger here,\" says Kiln. \"I wondered if you could direct me.\" Echo takes the long way, past the school."}
          - {if: ninth == 'shared', text: "Kiln meets the ship with a box of new seals, and will not say hello until Echo has rung every one. Asks-Again has come too. \"Tell Kiln,\" she says to Echo, \"about the clay on that ear.\""}
          - {if: ninth == 'ruined', text: "You can hear Kiln coming from three flights down, now. The cousin has moved the children's beds, and the little one has worked out which pipe goes past the kiln house. She drums on it at bedtime. It is not allowed, so Kiln only mends the pipe, at the same hour every night."}
          - {if: ninth == 'kept', text: "Echo is handed her bell at the curtain as usual. Somebody has packed the clapper with clay, and left a thumbprint in it, and next to that a smaller one."}
      chattel_after:
        if: port == 'tollgate' and crew.ace and (chattel_free or chattel == 'bought' or chattel == 'kept')
        once: true
        priority: 1
        text:
          - Old Marrow is on the field wall in the blazer, and takes your number.
          - {if: chattel == 'examined' or chattel == 'bought', text: "\"You came in four degrees steep,\" Marrow says. \"We've done it in class.\" Ace is shown to two other children, and has to pretend that he has something in his paw."}
          - {if: chattel == 'confessed', text: "Ace sits down at the bottom. After an hour, half a bun is dropped, possibly by accident."}
          - {if: chattel == 'kept', text: "The binoculars are new. \"I've still got the old ones,\" Marrow says quickly. \"They're better, really.\""}
      moth_after:
        if: port == 'offcut' and crew.bram and (moth == 'left' or moth == 'supplied' or moth == 'carried')
        once: true
        priority: 1
        text:
          - Deacon Llewellyn is on the chain before the ramp is down. "Well?" he says, and Bram reports.
          - {if: moth == 'carried', text: "\"Then that's all of us out,\" says Deacon. \"We did go and see her. She asked us to shut the door as we went.\""}
          - {if: moth != 'carried', text: "\"*Potatoes*,\" says Deacon. By evening the Ridge have bought all the red wool on Offcut, and are quarrelling about how to address it."}
      bus_after:
        if: port == 'candlemas' and crew.edda and bus_over and visited.bus_driver
        once: true
        priority: 1
        text:
          - The offal cart slows down beside Edda, without quite stopping. "Well? What did she say?"
          - {if: bus == 'heard', text: "Edda tells her. \"He shut at five,\" says Griet. \"She'd not have got them.\" But she moves her coat, so that there is room on the seat."}
          - {if: bus != 'heard', text: "\"I don't know,\" says Edda. \"First sense I've heard from up the hill,\" says Griet, and takes her as far as the market for nothing."}
      tull_after:
        if: port == 'tollgate' and visited.tull_committee and not tull.lost
        once: true
        priority: 1
        text:
          - {if: tull_tale == 'lied', text: "Miss Cole has walked out to the field in her dinner hour, with a seed cake. It has sunk. Tull tells her that it is the best he has ever eaten, and looks round to see if you noticed."}
          - {if: tull_tale == 'stammered', text: "Miss Cole has walked out to the field with six new handkerchiefs. She has a place at the baths, she says, and it is lovely and warm. Tull asks if that is true. \"You're not to ask people that, Mr Tull.\""}
          - {if: tull_tale == 'truthful', text: "Miss Cole is in the queue at the labour office, in her best hat. She wishes Tull good morning. He stays aboard for the rest of the call, checking figures that are right."}
          - {if: tull_tale == 'desk', text: "High up in the bank, somebody is waving a ruler out of a window. A messenger brings you a slip, with your present chances on it, and *Wrap up*."}
      pep_after:
        if: port == 'offcut' and (pep == 'read' or pep == 'cashed' or pep == 'stayed') and not pepper.lost
        once: true
        priority: 1
        text:
          - {if: pep == 'stayed', text: "Something lands on the hull and stamps. \"Two hundred and five,\" Pepper calls down. \"You've not been eating.\" She has a pencil behind her ear, and cannot stop, as she is due to frighten a cashier."}
          - {if: pep == 'cashed', text: "There are still stubs in the rigging, too high to reach. A cutter asks Pepper whether she happened to see one with his name on. \"It all went by very fast,\" she says."}
          - {if: pep == 'read' and pepper.bane.company_property, text: "Word has gone down the chain that Pepper is in. By noon there are nine pies on the ramp, and a bag of answers that people would like posted."}
          - {if: pep == 'read' and not pepper.bane.company_property, text: "Her old gang admire the hole in Pepper's ear. \"Must be nice, having one that wrote,\" says the oldest. \"Mine never.\" She remembers something that needs doing aboard."}
