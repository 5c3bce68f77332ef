## Each is one line with no variables, since its length sets how long it shows.

story-ashen_heath-start = They burnt the heath to stop the horde. It only cleared the road. You are what stands in it now.
story-ashen_heath-climax_1 = The ash shivers. Something heavy has noticed you.
story-ashen_heath-climax_2 = The old fire never went out. It went under, and now it follows your feet.
story-ashen_heath-climax_3 = Here comes the one they lit the heath for. It walked through that fire. Show it a better one.
story-ashen_heath-climax_4 = You could have left. The heath has nothing more to burn but you.
story-ashen_heath-win = The ash settles. All the tracks in it lead from one place: the cloister.
story-ashen_heath-loss = By morning the wind has filled your footprints. The heath can wait.
story-broken_mill = The miller ground flour for the defenders until the roof came down. The last sack is still tied.
story-gallows_oak = Everything burnt but this. Under the soot, one twig is green.
story-cairn_of_names = Each stone has a name scratched on it. The top one is blank, and someone has left a chisel.

story-drowned_cloister-start = The sisters opened the sluices on their own house, to drown what had got in. It had no need of air.
story-drowned_cloister-climax_1 = Rings spread across the water, and nothing has fallen in.
story-drowned_cloister-climax_2 = It is the hour of vespers. Something in the crypt still keeps the hours, and it is coming up the stairs.
story-drowned_cloister-climax_3 = The pillars groan. What the flood was meant to hold down is standing up.
story-drowned_cloister-climax_4 = The last vault has broken. Even the flood is trying to get out.
story-drowned_cloister-win = The water clears, and runs cold. It comes from the summit. So did they.
story-drowned_cloister-loss = The water closes, and is as still as it was before you came.
story-sunken_bell = Its rope is tied round the clapper. After one stroke, somebody chose to keep the village from coming to help.
story-dry_font = The flood stands a hand's breadth from the rim on every side, and will not go in.
story-blind_saint = She was carved with her hands folded. Nobody saw her raise them.

story-pale_summit-start = Every track in the snow leads down. You are the first thing in a hundred years to come up.
story-pale_summit-climax_1 = That ridge was not there a minute ago.
story-pale_summit-climax_2 = The mountain is emptying itself. Nothing is being kept back for the valleys now: all of it is for you.
story-pale_summit-climax_3 = The stars have stopped. One more giant stands between the world and its morning.
story-pale_summit-climax_4 = You have held the night open too long. Something older has found the door.
story-pale_summit-win = Light touches the peak, then the cloister, then the heath. It is late, but it is day.
story-pale_summit-loss = Snow covers the staff last. It stays upright, to mark how far one got.
story-frozen_gate = The bar is on the other side. Whoever dropped it stayed in there with them.
story-star_dial = Its hand trembles one notch short of dawn, as if something were leaning on it.
story-giant_ribs = They are broken from the inside. The horde did not follow the giants here. It hatched.
