"""The staff panel, which visitors never see."""
