package tiltbox.setup.boot;

/** The boards that a cabinet may have. One card serves both, so that either can replace the other. */
enum PiModel {
    PI4("Pi 4", "bcm2711", "rpi-4-b"),
    PI5("Pi 5", "bcm2712", "rpi-5-b");

    private final String title;
    private final String chip;
    private final String model;

    PiModel(String title, String chip, String model) {
        this.title = title;
        this.chip = chip;
        this.model = model;
    }

    String title() {
        return title;
    }

    String chip() {
        return chip;
    }

    /** The file on the card that describes it. */
    String deviceTree() {
        return chip + "-" + model + ".dtb";
    }
}
