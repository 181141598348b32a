package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.List;
import tiltbox.hal.i2c.I2cDevice;

/** The chips that share one driver, and where they answer. */
public enum ChipFamily {
    ADXL345(0x53, 0x1D),
    LIS3DH(0x18, 0x19),
    MPU6050(0x68, 0x69);

    private final int lowAddress;
    private final int highAddress;

    ChipFamily(int lowAddress, int highAddress) {
        this.lowAddress = lowAddress;
        this.highAddress = highAddress;
    }

    List<Integer> addresses() {
        return List.of(lowAddress, highAddress);
    }

    /** Reads the device's identity as this family would hold it, and writes nothing. */
    SensorChip identify(I2cDevice registers) throws IOException {
        return switch (this) {
            case ADXL345 -> new Adxl345(registers);
            case LIS3DH -> new Lis3dh(registers);
            case MPU6050 -> new Mpu6050(registers);
        };
    }
}
