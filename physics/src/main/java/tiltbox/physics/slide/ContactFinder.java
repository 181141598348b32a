package tiltbox.physics.slide;

import static tiltbox.physics.slide.SlideLattice.COLUMNS;
import static tiltbox.physics.slide.SlideLattice.MIDDLE;
import static tiltbox.physics.slide.SlideLattice.ROWS;

/** Finds a step's contacts: with the tarmac, with the slide as it now lies, and between bodies. */
final class ContactFinder {
    /** Things this near count as about to touch, since a link may yet pull them together within the step (m). */
    static final double MARGIN = 0.04;

    /** A particle deeper than this has gone over the side and is under the slide, not in it (m). */
    private static final double THICKNESS = 0.7;
    /** The walls' slope carries on this far beyond the outer nodes, as the side tubes do (m). */
    private static final double TUBE = 0.5;
    /** No particle's skin is further from its body's centre, nor moves further in a step (m). */
    private static final double REACH = 1.4;

    private static final double TRAVEL = 0.2;
    /** Far more than a heap needs. The ground is found first, so a surplus would only let bodies overlap. */
    private static final int CAPACITY = 1024;

    private final SlideLattice lattice;
    private final double run;
    private final double rowsAMetre;
    private final boolean surfaceVelocitySeen;
    private final ParticleContact[] pool = new ParticleContact[CAPACITY + 1];
    private int count;

    ContactFinder(SlideLattice lattice, double run, boolean surfaceVelocitySeen) {
        this.lattice = lattice;
        this.run = run;
        rowsAMetre = (ROWS - 1) / run;
        this.surfaceVelocitySeen = surfaceVelocitySeen;
        for (int i = 0; i < pool.length; i++) {
            pool[i] = new ParticleContact();
        }
    }

    void clear() {
        count = 0;
    }

    private void keepIf(boolean touching) {
        if (touching && count < CAPACITY) {
            count++;
        }
    }

    void findWithGround(ParticleBody body) {
        for (Particle particle : body.particles) {
            if (particle.y < particle.radius + TRAVEL) {
                ParticleContact contact = pool[count];
                contact.surface.clear();
                contact.face(0, 1, 0);
                meet(contact, body, particle, HitSurface.TARMAC);
            }
            if (particle.x < run + particle.radius && findBedUnder(particle, pool[count])) {
                meet(pool[count], body, particle, HitSurface.SLIDE);
            }
        }
    }

    private void meet(ParticleContact contact, ParticleBody body, Particle particle, HitSurface material) {
        if (contact.onSurface(body, particle, material)) {
            double depth = -contact.gap();
            body.deepest = depth > body.deepest ? depth : body.deepest;
            keepIf(material == HitSurface.TARMAC || depth < THICKNESS);
        }
    }

    /** Interpolates the place, velocity and normal of the slide below a particle. False if it is beside the slide. */
    private boolean findBedUnder(Particle particle, ParticleContact contact) {
        int row = Math.clamp((int) (particle.x * rowsAMetre), 0, ROWS - 2);
        while (row > 0 && particle.x < lattice.node(row, MIDDLE).x) {
            row--;
        }
        while (row < ROWS - 2 && particle.x > lattice.node(row + 1, MIDDLE).x) {
            row++;
        }
        int column = 0;
        while (column < COLUMNS - 2 && particle.z > lattice.node(row, column + 1).z) {
            column++;
        }
        Particle near = lattice.node(row, column);
        Particle beside = lattice.node(row, column + 1);
        Particle below = lattice.node(row + 1, column);
        if (particle.z < near.z - TUBE || particle.z > beside.z + TUBE) {
            return false;
        }
        // Behind the lip the first cell's plane carries on, so a heel left there is tipped forward.
        double down = (particle.x - near.x) / (below.x - near.x);
        double perWidth = 1 / (beside.z - near.z);
        double across = (particle.z - near.z) * perWidth;
        Particle surface = contact.surface;
        surface.clear();
        surface.blend(near, (1 - down) * (1 - across));
        surface.blend(beside, (1 - down) * across);
        surface.blend(below, down * (1 - across));
        surface.blend(lattice.node(row + 1, column + 1), down * across);
        if (!surfaceVelocitySeen) {
            surface.accelerate(-surface.vx, -surface.vy, -surface.vz);
        }
        // Normals are blended between rows: at a facet's edge a rider would lose speed to a kink that fabric lacks.
        double blend = down > 0 ? down : 0;
        double nx = lattice.normalX(row) + blend * (lattice.normalX(row + 1) - lattice.normalX(row));
        double ny = lattice.normalY(row) + blend * (lattice.normalY(row + 1) - lattice.normalY(row));
        double nz = -(nx * (beside.x - near.x) + ny * (beside.y - near.y)) * perWidth;
        contact.face(nx, ny, nz);
        // A limb that a pile-up pushes back against the foot meets its blunt end, which is then the nearer way out.
        if (particle.x - run > (particle.y - surface.y) * ny) {
            surface.clear();
            surface.x = run;
            contact.face(1, 0, 0);
        }
        contact.row = row + Math.min(blend, 1);
        return true;
    }

    void findBetween(ParticleBody first, ParticleBody second) {
        if (first.centre().distanceSquared(second.centre()) > 4 * REACH * REACH) {
            return;
        }
        for (Particle a : first.particles) {
            if (a.distanceSquared(second.centre()) > (REACH + a.radius) * (REACH + a.radius)) {
                continue;
            }
            for (Particle b : second.particles) {
                double near = a.radius + b.radius + TRAVEL;
                if (a.distanceSquared(b) < near * near) {
                    keepIf(pool[count].between(first, a, second, b));
                }
            }
        }
    }

    void solveVelocity() {
        // Backwards, so that the ground, which was found first, has the last word.
        for (int i = count - 1; i >= 0; i--) {
            pool[i].solveVelocity();
        }
    }

    void conclude() {
        for (int i = 0; i < count; i++) {
            pool[i].conclude(lattice);
        }
    }

    void solvePosition() {
        for (int i = count - 1; i >= 0; i--) {
            pool[i].solvePosition();
        }
    }
}
