from funfair.view import GameView


class View(GameView):
    def draw(self, frame, seat):
        pass
