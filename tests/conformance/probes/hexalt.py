"""HEXALT's probe. All is on the table, so it has no secrets to swap."""

REACTIONS = False
swap_secrets = None


def conserved(state):
    board, house, heights = state.board, state.house, state.heights
    marbles = list(state.marbles.values())
    for seat, player in enumerate(state.players):
        own = [marble for marble in marbles if marble.seat == seat]
        assert player.reserve + len(own) + player.lost == house.marbles
        assert min(player.reserve, player.uranium, player.waiting) >= 0
        assert sum(marble.exalted for marble in own) <= 1 >= sum(marble.domed for marble in own)
        assert player.out == (player.lost == house.marbles)
        most = house.scorers * max(house.height_glory) * state.round
        assert 0 <= player.height_glory - house.head_starts[seat] <= most
        assert player.reactor < 0 or heights[player.reactor] == 2
    losses = sum(player.lost for player in state.players)
    assert sum(player.bounty_glory for player in state.players) <= house.bounty * losses

    # Only a launch takes a tile out of the game, and there is at most one a turn.
    gone = house.supply + sum(board.island) - state.supply - sum(heights)
    assert 0 <= gone <= state.round * board.seats
    assert gone == 0 or any(player.reactor >= 0 for player in state.players)
    assert state.supply >= 0 and set(heights) <= {0, 1, 2, 3}
    assert not any(heights[cell] for cell in board.rim)

    boats = [player.boat for player in state.players if not player.out]
    afloat = [player.boat for player in state.players if not player.sunk]
    assert len(set(boats)) == len(boats) and not any(heights[boat] for boat in boats)
    assert all(heights[cell] or cell in afloat for cell in state.marbles)
